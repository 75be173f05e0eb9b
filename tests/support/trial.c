#include "support/trial.h"

#include "support/allocations.h"
#include "support/arena.h"
#include "support/attempt.h"
#include "support/call.h"
#include "support/channel.h"
#include "support/diagnose.h"
#include "support/samples.h"
#include "support/shrink.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What one test may spend under Valgrind, in the units of attempt_cost. */
#define LIGHT_BUDGET 30000

static size_t budget;
static bool has_explained;

void trial_start_test(const char *name) {
    budget = LIGHT_BUDGET;
    /* By name, so that a test's cases do not depend on which ran before it. */
    uint64_t seed = setting_value(SETTING_SEED);
    for (; *name != '\0'; name++) {
        seed = seed * 31 + (unsigned char)*name;
    }
    samples_seed(seed);
}

static bool can_afford(const subject *step, const input *given) {
    const size_t cost = attempt_cost(step, given);
    if (!setting_value(SETTING_LIGHT)) {
        return true;
    }
    if (cost > budget) {
        return false;
    }
    budget -= cost;
    return true;
}

static void send_wrong(const char *record, const subject *step,
                       const attempt *made, const char *misconception) {
    text detail = {0};
    text_addf(&detail, "call:     %s\n", text_string(&made->call));
    text_addf(&detail, "expected: %s%s\n", made->starved ? "false, or " : "",
              text_string(&made->expected.words));
    text_addf(&detail, "got:      %s%s\n",
              made->starved && !made->got.gave_up ? "true, and " : "",
              text_string(&made->got.words));
    if (step->draw != NULL && !made->got.gave_up && !made->starved) {
        step->draw(&made->given, &made->expected, &made->got, &detail);
    }
    const char *const advice = diagnose_plainly(made);
    const bool looks_right = strcmp(text_string(&made->expected.words),
                                    text_string(&made->got.words)) == 0;
    CHANNEL_SEND(
        record,
        digits(made->starved ? FAULT_ALLOCATION : FAULT_WRONG_ANSWER).chars,
        made->starved ? "Wrong answer when an allocation fails."
        : looks_right ? "It broke its contract."
                      : "Wrong answer.",
        text_string(&detail), advice,
        made->got.complaint != NULL ? advice : misconception);
    text_free(&detail);
}

/* Every step from here on runs the student's code on new inputs, and may crash
 * or hang. So the judge gets each account as soon as we have it. */
static void explain(const subject *step, const attempt *first) {
    const input small = shrink(step, first->given);
    attempt smallest = attempt_make(step, &small, 0);
    if (!attempt_is_right(&smallest)) {
        send_wrong(RECORD_BETTER, step, &smallest, "");
        const char *const misconception = diagnose(step, first, &smallest);
        /* The judge takes a fault to be about the latest call. */
        attempt again = attempt_make(step, &small, 0);
        send_wrong(RECORD_BETTER, step, &smallest, misconception);
        attempt_free(&again);
    }
    attempt_free(&smallest);
}

/* Frees the attempt, and ends the test if it was wrong. */
static void judge_attempt(const subject *step, attempt *made) {
    const bool is_right = attempt_is_right(made);
    if (is_right) {
        call_check_leaks();
    } else {
        send_wrong(RECORD_FAULT, step, made, "");
        if (setting_value(SETTING_EXPLAIN) && !has_explained &&
            !made->starved) {
            explain(step, made);
        }
        has_explained = true;
    }
    attempt_free(made);
    if (!is_right) {
        call_fail_test();
    }
}

void trial_run(const subject *step, input given, const char *words) {
    if (!can_afford(step, &given)) {
        return;
    }
    const size_t mark = arena_mark();
    attempt made = attempt_make(step, &given, 0);
    if (words != NULL &&
        strcmp(words, text_string(&made.expected.words)) != 0) {
        text complaint = {0};
        text_addf(
            &complaint, "For %s the suite expects %s but its model says %s",
            text_string(&made.call), words, text_string(&made.expected.words));
        CHANNEL_SEND(RECORD_BROKEN, text_string(&complaint));
        _exit(EXIT_FAILURE);
    }
    judge_attempt(step, &made);
    arena_release(mark);
}

void trial_starve(const subject *step, input given) {
    /* The last round is the one in which the step no longer needs an nth. */
    bool starved = true;
    for (size_t nth = 1; starved && can_afford(step, &given); nth++) {
        const size_t mark = arena_mark();
        attempt made = attempt_make(step, &given, nth);
        starved = made.starved;
        if (starved && !attempt_is_right(&made) && !has_explained) {
            allocations_trace_refusal(true);
            attempt traced = attempt_make(step, &given, nth);
            allocations_trace_refusal(false);
            attempt_free(&traced);
        }
        judge_attempt(step, &made);
        arena_release(mark);
    }
}

void trial_run_random(const subject *step, size_t count, size_t largest) {
    for (size_t i = 1; i <= count; i++) {
        /* Mostly small, so that a crash tends to come on a readable input. */
        const size_t size = 1 + largest * i * i * i / (count * count * count);
        trial_run(step, step->random_input(size, (unsigned)i), NULL);
    }
}

void trial_grow(const subject *step, input (*make)(size_t cells)) {
    enum { UNMEASURED_CELLS = 6 };
    const size_t asked = (size_t)setting_value(SETTING_GROWTH_CELLS);
    const size_t cells = asked > 0 ? asked : UNMEASURED_CELLS;
    trial_run(step, make(cells), NULL);
    trial_run(step, make(cells * GROWTH_FACTOR), NULL);
}
