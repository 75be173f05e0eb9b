/* What the grader's tests share. Every submission in them is synthetic. */
#ifndef KIT_GRADER_SUPPORT_H
#define KIT_GRADER_SUPPORT_H

#include "grader/results/results.h"
#include "kit/kit.h"

const course *the_course(void);

/* A name inside scratch_folder(). */
path in_scratch(const char *name);

/* The contents of a file in scratch_folder(), good until the test ends. */
const char *scratch_text(const char *name);

#endif
