/* A step with no model has no sample of cases. Its tests stand in for one, set
 * beside what answers that only return 0, or only 1, make of them. */
#ifndef JUDGE_CONSTANTS_H
#define JUDGE_CONSTANTS_H

#include "judge/sample.h"

/* Gives the verdict one tally, with no name, for the whole step. A test in
 * `to_do` counts as it does for the answer that returns 0. A fault of the
 * machine becomes the verdict's finding. */
void tally_against_constants(judge *self, const program_plan *plan,
                             const test_set *to_do, verdict *judged);

#endif
