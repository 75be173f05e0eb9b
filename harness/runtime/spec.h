/* The one header that a model includes from the runtime. SPEC declares the
 * tests that plain Check has no words for: random cases, failed allocations and
 * growth.
 *
 *     SPEC(RANDOM, random_lists_agree_with_the_model) {
 *         expect_right_at_random(24, 130);
 *     }
 *
 * The body uses the expect_ macros, or Check's. These tests run after the
 * suite's, in the order written. One that leaves memory allocated has leaked.
 */
#ifndef RUNTIME_SPEC_H
#define RUNTIME_SPEC_H

#include "runtime/parts.h"

#include <check.h>

/* Some compilers only warn, and the model would then judge by garbage. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"

/* A GROWTH test is an EDGE test that calls expect_linear_growth, and a LARGE
 * test a RANDOM one that calls expect_right_when_large. */
typedef enum {
    SPEC_EDGE,
    SPEC_RANDOM,
    SPEC_ALLOCATION,
    SPEC_GROWTH,
    SPEC_LARGE
} model_test_kind;

void spec_enroll(const TTest *test, model_test_kind kind);

#define SPEC(kind, name)                                                       \
    static void name##_body(int spec_round);                                   \
    __attribute__((constructor)) static void name##_enroll(void) {             \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__};    \
        spec_enroll(&test, SPEC_##kind);                                       \
    }                                                                          \
    static void name##_body(int spec_round CK_ATTRIBUTE_UNUSED)

/* A model puts these directly around the call of the step. */
void call_begin(void);
void call_end(void);

/* A trial calls the step, compares its answer with the model's, and on a wrong
 * answer reports a smallest input that shows it. */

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

/* An audit finds faults of memory that a right answer can hide, and that the
 * checkers would see only in some later use of it. */

/* For a list that grows: `items` is NULL or the start of a block, which has
 * room for `capacity` items, and `length` is no more than that. Ends the
 * program if the list could not even be freed. */
#define AUDIT_LIST(list)                                                       \
    audit_list((list)->items, (list)->length, (list)->capacity,                \
               sizeof *(list)->items)
void audit_list(void *items, size_t length, size_t capacity, size_t item_size);

/* The most that a loop has held so far, and how often that has risen. */
typedef struct {
    size_t most, rises;
} model_high_water;

typedef struct {
    model_high_water stack, blocks;
} model_footprint;

/* Call this from a callback, once in each round of the step's loop, with a
 * footprint that starts as {0}. Rounds that are alike must come to need no more
 * stack, and no more blocks. */
void audit_round(model_footprint *so_far);

#endif
