/* Which files make up the test program of one step. */
#ifndef JUDGE_ASSEMBLY_H
#define JUDGE_ASSEMBLY_H

#include "judge/program.h"

typedef struct {
    const course_step *step;
    const char *answer; /* the file that defines the step's functions */
    bool answer_is_students;
    const char *own_tests; /* a file to run in place of the suite, or NULL */
    bool tests_are_students;
    bool all_own; /* take earlier steps from the student, not from solutions/ */
} assembly;

/* Whether an earlier step would come from the student's folder. */
bool assembly_takes_own(const assembly *plan, const course_step *earlier);

/* Compiles and inspects the answer and the student's tests, and compiles the
 * earlier steps that they call. Sets result->calls and result->uses. A
 * student's earlier step that does not compile makes the verdict STATE_WAITING.
 */
bool assembly_gather(workshop *shop, const assembly *plan, flavor style,
                     object_list *parts, verdict *result);

/* Changes with any file of the suite. */
digest assembly_suite_digest(const workshop *shop, const course_step *step);

/* Adds the suite to what assembly_gather found. */
bool assembly_add_tests(workshop *shop, const assembly *plan, flavor style,
                        object_list *parts, verdict *result);

/* All of the above, and the link. Remove the program either way. */
bool assembly_build(workshop *shop, const assembly *plan, flavor style,
                    program *linked, verdict *result);

#endif
