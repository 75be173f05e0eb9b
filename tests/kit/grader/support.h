/* What the grader's tests share. Every submission in them is synthetic. */
#ifndef KIT_GRADER_SUPPORT_H
#define KIT_GRADER_SUPPORT_H

#include "grader/results/results.h"
#include "grader/sandbox/sandbox.h"
#include "kit/kit.h"

const course *the_course(void);

/* A name inside scratch_folder(). */
path in_scratch(const char *name);

/* The contents of a file in scratch_folder(), good until the test ends. */
const char *scratch_text(const char *name);

/* Whether this machine and this user can have the mode. If not, says so,
 * and the test counts as skipped. */
bool sandbox_is_offered(sandbox_mode mode);

/* Grades step 02 of the scratch folder "class" into the scratch folder "out".
 * `more` comes first, so it can override any of that. */
shell_result grade_class_with(const char *more);

/* What for_code in helpers.sh prints. */
path rubric_for_code(const char *slip);

/* A result in the scratch folder "out", good until the next call. */
const result *result_of(const char *slug);
points total_of(const char *slug);

#endif
