/* Filling in a verdict's tallies, from its tests and its model's cases. */
#ifndef JUDGE_SAMPLE_H
#define JUDGE_SAMPLE_H

#include "judge/server.h"

/* Tests by their index. Any beyond these are in no set. */
typedef struct {
    bool has[1024];
} test_set;

/* Adds what one run of the suite shows, and the tests that reach a TODO. */
void tally_tests(const transcript *run, answer_tallies *tallies,
                 test_set *to_do);

/* Has the runtime go through the model's sample, starting it again after each
 * case that ends it. A function that keeps doing so is given up, and its other
 * cases count as wrong. Returns whether nothing crashed or ran away. A fault of
 * the machine becomes the verdict's finding. */
bool tally_cases(judge *self, const program *built, verdict *judged);

/* Whether any function does better than a trivial answer. */
bool shows_work(const answer_tallies *tallies);

#endif
