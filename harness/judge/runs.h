/* The runs that marking makes. Each starts the program again after whatever
 * ends it, within a budget. A fault of the machine becomes the finding of
 * `marks->judged`. */
#ifndef JUDGE_RUNS_H
#define JUDGE_RUNS_H

#include "judge/each_test.h"
#include "judge/marks.h"

/* The sum over the groups. */
tally all_tests(const step_marks *marks);

/* run_every_test, as briefly as can be and going on past a wrong answer. There
 * is a result for each of the step's tests, whatever the machine does. */
test_results mark_tests(judge *self, const program *built,
                        run_settings settings, step_marks *marks);

/* Tallies each function by the model's sample, if there is one. A function that
 * keeps ending the program is given up, and its other cases count as wrong.
 * Returns whether nothing crashed or ran away. */
bool mark_cases(judge *self, const program *built, step_marks *marks);

/* For a step with no model: tallies each function by the tests that call it,
 * beside what answers that return a constant or an argument make of them. A
 * TODO counts as returning 0. This may change the items of `tests`. */
void mark_against_trivial(judge *self, const program_plan *plan,
                          const program *built, const test_results *tests,
                          step_marks *marks);

#endif
