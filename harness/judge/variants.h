/* Other right answers, for an edition that may hold none. Each is the student's
 * own finished answer, changed from outside in a way that the contract may
 * leave open. It counts as right only if it passes the step's suite. */
#ifndef JUDGE_VARIANTS_H
#define JUDGE_VARIANTS_H

#include "judge/judging.h"

#define VARIATIONS_FILE "harness/runtime/variations.h"
#define COURSE_VARIATIONS_FILE "tests/models/shared/variations.h"

typedef struct {
    finding found;        /* what the student's tests make of it */
    char difference[128]; /* as in "gives its results in another order" */
} rejected_variant;

/* Whether the student's own tests fail on a variant that is right. The step
 * must be done, and those tests must pass on it. After a fault of the machine,
 * this returns true with that as the finding. */
bool find_rejected_variant(judge *self, const course_step *step,
                           rejected_variant *rejected);

#endif
