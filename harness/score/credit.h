/* What code earns by its tests and cases, as handouts/scores.md has it. */
#ifndef SCORE_CREDIT_H
#define SCORE_CREDIT_H

#include "score/assessment.h"
#include "score/rubric.h"

/* Shares and weights are in whole per cent, rounded down, so that a student can
 * repeat the sum from what the feedback shows. */
#define ALL_PERCENT 100U

/* The most of the points for code that a faulty answer earns by its tests. */
#define FAULTY_PERCENT 90U

/* How far a function has come from a trivial answer toward a right one. */
unsigned function_share(const function_tally *of);

/* What a test that it passes counts for: twice its share, up to all. */
unsigned function_weight(const function_tally *of);

/* The means over the step's functions; all if every test has the right answer.
 */
unsigned step_share(const code_assessment *code);
unsigned step_weight(const code_assessment *code);

bool answers_are_right(const code_assessment *code);

/* The tests behind the examples, edges or random part. */
tally part_tests(const code_assessment *code, step_part part);

/* How many of those were never started. */
unsigned part_not_run(const code_assessment *code, step_part part);

/* Those that pass, each at the weight of its function: 250 is two and a half.
 */
unsigned weighted_passes(const code_assessment *code, step_part part);

/* What is left of the memory part after leaks, errors and failed allocations.
 */
unsigned memory_kept(const code_assessment *code);

/* What one of the parts for code earns. It is rounded down. */
points part_credit(const code_assessment *code, step_part part, points worth);

#endif
