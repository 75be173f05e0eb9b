#include "runtime/tests.h"

/* What one test may spend under Valgrind, in the units of cost_of_items. */
#define LIGHT_BUDGET 30000

static size_t budget = SIZE_MAX; /* which is no limit */
static bool is_explaining;

void trial_start_test(const test_entry *entry, bool passes_costly) {
    enum { SEARCHED_INPUTS = 150, LARGEST_SEARCHED = 40 };
    const step_model *const step = entry->step;
    budget = passes_costly ? LIGHT_BUDGET : SIZE_MAX;
    is_explaining = entry->number == settings->explained_test;
    /* By name, so that a test's cases do not depend on which ran before it. */
    uint64_t seed = settings->seed;
    for (const char *at = entry->test->name; *at != '\0'; at++) {
        seed = seed * 31 + (unsigned char)*at;
    }
    random_seed(seed);
    if (is_explaining && entry->in != NULL && step != NULL &&
        !step->sees_calls) {
        trial_run_random(step, SEARCHED_INPUTS, LARGEST_SEARCHED);
    }
}

static bool can_afford(const step_model *step, const model_input *given) {
    const size_t cost =
        budget == SIZE_MAX ? 0 : call_measured(step, given).cost;
    if (cost > budget) {
        return false;
    }
    budget -= cost;
    return true;
}

/* Ends the test if the attempt was wrong. */
static void judge_attempt(const attempt *made) {
    if (!made->is_right) {
        report_wrong(made);
        if (is_explaining && !made->allocation_failed) {
            explain_wrong(made);
        }
        test_fail();
    }
    call_check_memory(true);
}

void trial_see(const step_model *step, const model_input *given) {
    if (!can_afford(step, given)) {
        test_cut_short();
    }
    if (is_explaining) {
        trial_run(step, given);
    }
    const size_t mark = arena_mark();
    call_announce(call_described(step, given), call_measured(step, given).size,
                  0);
    arena_release(mark);
    if (call_is_in_focus()) {
        call_in_focus();
    }
}

static void run_case(trial_case tried) {
    if (can_afford(tried.step, tried.given)) {
        const size_t mark = arena_mark();
        const attempt made = attempt_make(tried);
        judge_attempt(&made);
        arena_release(mark);
    }
}

void trial_run(const step_model *step, const model_input *given) {
    run_case((trial_case){step, .given = given});
}

static bool is_mishandled(const attempt *made) {
    return made->allocation_failed &&
           (!made->is_right || allocations->blocks > 0);
}

/* Prints the stack of each failed allocation from the nth on that it does not
 * cope with, so that a report can name them all. */
static void trace_mishandled(attempt made, size_t nth) {
    enum { MOST_TRIED = 60 };
    for (; made.allocation_failed && nth < MOST_TRIED; nth++) {
        made = attempt_call(made, nth);
        if (is_mishandled(&made)) {
            allocations_trace_refusal = true;
            attempt_call(made, nth);
            allocations_trace_refusal = false;
        }
    }
}

void trial_fail_allocations(const step_model *step, const model_input *given) {
    /* The last round is the one in which the step no longer needs an nth. */
    bool has_failed = true;
    for (size_t nth = 1; has_failed && can_afford(step, given); nth++) {
        const size_t mark = arena_mark();
        attempt made =
            attempt_call(attempt_new((trial_case){step, .given = given}), nth);
        has_failed = made.allocation_failed;
        if (is_explaining && !reported->leak && is_mishandled(&made)) {
            trace_mishandled(made, nth);
            made = attempt_call(made, nth);
        }
        judge_attempt(&made);
        arena_release(mark);
    }
}

void trial_run_random(const step_model *step, size_t count, size_t largest) {
    for (size_t i = 1; i <= count; i++) {
        /* Mostly small, so that a crash tends to come on a readable input. */
        const size_t size = 1 + largest * i * i * i / (count * count * count);
        run_case((trial_case){step, step->random_input(size, (unsigned)i),
                              .has_spare_room = i % 3 == 0});
    }
}

void trial_grow(const step_model *step, model_input *(*make)(size_t size)) {
    enum { UNMEASURED_SIZE = 6 };
    const size_t asked = settings->growth_size;
    const size_t size = asked > 0 ? asked : UNMEASURED_SIZE;
    trial_run(step, make(size));
    trial_run(step, make(size * GROWTH_FACTOR));
}

void trial_large(const step_model *step, model_input *(*make)(size_t size),
                 size_t size) {
    enum { SIZE_IN_A_BATCH = 30 }; /* enough to show a stack that grows */
    const size_t asked = settings->large_size;
    if (settings->batch.first > 0) {
        trial_run(step, make(size < SIZE_IN_A_BATCH ? size : SIZE_IN_A_BATCH));
    } else if (!settings->is_light && (asked == 0 || asked > size)) {
        trial_run(step, make(asked > 0 ? asked : size));
    }
}
