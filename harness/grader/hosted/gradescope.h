/* A result as Gradescope takes it: late if its metadata says so, and with the
 * hidden tests' part withheld if the rubric does. */
#ifndef GRADER_GRADESCOPE_H
#define GRADER_GRADESCOPE_H

#include "grader/results/result.h"

/* `metadata` is the name of submission_metadata.json. */
json_t *for_gradescope(const result *graded, const policy *rules,
                       const char *metadata);

#endif
