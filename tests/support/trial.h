/* A trial calls the step, compares its answer with the model's, and on a wrong
 * answer reports a smallest input that shows it. */
#ifndef SUPPORT_TRIAL_H
#define SUPPORT_TRIAL_H

#include "support/subject.h"

/* In these the last arguments are fields of `input`, such as `.count = 3`. */

/* The step must agree with the model. */
#define expect_right(...) trial_run(&step_subject, (input){__VA_ARGS__}, NULL)

/* The step and the model must both give the answer written in `words`. */
#define expect_answer(words, ...)                                              \
    trial_run(&step_subject, (input){__VA_ARGS__}, words)

/* Each allocation is failed in turn. The step must return false, or true with
 * the right answer, and leak nothing. */
#define expect_safe_without_memory(...)                                        \
    trial_starve(&step_subject, (input){__VA_ARGS__})

/* `count` seeded random inputs, growing up to `largest` cells. */
#define expect_right_at_random(count, largest)                                 \
    trial_run_random(&step_subject, count, largest)

/* Right on make(n) for two sizes n. The judge compares the work they take. */
#define expect_linear_growth(make) trial_grow(&step_subject, make)

void trial_run(const subject *step, input given, const char *words);
void trial_starve(const subject *step, input given);
void trial_run_random(const subject *step, size_t count, size_t largest);
void trial_grow(const subject *step, input (*make)(size_t cells));

void trial_start_test(const char *name);

#endif
