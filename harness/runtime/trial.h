/* A trial calls the step, compares its answer with the model's, and on a wrong
 * answer reports a smallest input that shows it. */
#ifndef RUNTIME_TRIAL_H
#define RUNTIME_TRIAL_H

#include "runtime/model.h"

/* The arguments of these two are fields of the input, such as `.count = 3`. */

/* The step must agree with the model. */
#define expect_right(...) trial_run(&the_model, &(model_input){__VA_ARGS__})

/* Each allocation is failed in turn. The step must give up, or give the right
 * answer, and leak nothing. */
#define expect_safe_without_memory(...)                                        \
    trial_fail_allocations(&the_model, &(model_input){__VA_ARGS__})

/* `count` seeded random inputs, growing up to the size `largest`. */
#define expect_right_at_random(count, largest)                                 \
    trial_run_random(&the_model, count, largest)

/* Right on make(n) for two sizes n. The judge compares the work they take. */
#define expect_linear_growth(make) trial_grow(&the_model, make)

/* Right on make(size), which is to be cheap for any right answer. If a number
 * in the answer might be a limit above that, also on a size beyond the number.
 */
#define expect_right_when_large(make, size) trial_large(&the_model, make, size)

void trial_run(const step_model *step, const model_input *given);
void trial_fail_allocations(const step_model *step, const model_input *given);
void trial_run_random(const step_model *step, size_t count, size_t largest);
void trial_grow(const step_model *step, model_input *(*make)(size_t size));
void trial_large(const step_model *step, model_input *(*make)(size_t size),
                 size_t size);

/* For a model to call as a suite's call passes through it. It tells the judge
 * what the call is. If the test is being explained, the step first gets a trial
 * on the same input; and under Valgrind, too costly a call ends the test. */
void trial_see(const step_model *step, const model_input *given);

/* Passes over costly calls from now on, as the setting `is_light` does. */
void trial_be_light(bool wanted);

/* To explain a plain test whose calls no model sees, it searches the model
 * `behind_plain_test`, unless that is NULL, for an input that fails too. */
void trial_start_test(const char *name, bool is_explained,
                      const step_model *behind_plain_test);

#endif
