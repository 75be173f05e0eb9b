/* Naming the cause of a wrong answer, from the step's behaviour alone. */
#include "runtime/attempt.h"
#include "runtime/parts.h"

#include <string.h>

enum { PROBES = 120, LARGEST_PROBE = 12, LONG_LIST = 100 };

wrong_cause diagnose_plainly(const attempt *wrong) {
    if (wrong->got.complaint != NULL) {
        return CAUSE_BROKEN_PROMISE;
    }
    if (wrong->allocation_failed) {
        return CAUSE_IGNORED_FAILURE;
    }
    if (wrong->asked_too_much) {
        return CAUSE_GIANT_ALLOCATION;
    }
    return wrong->got.gave_up && !wrong->expected.gave_up ? CAUSE_NEEDLESS_FALSE
                                                          : CAUSE_UNKNOWN;
}

static bool answers_alike_twice(const step_model *step,
                                const attempt *earlier) {
    attempt again = attempt_make(step, earlier->tried, 0);
    const bool alike = strcmp(text_string(again.got.words),
                              text_string(earlier->got.words)) == 0;
    attempt_free(&again);
    return alike;
}

/* Returns those of `fitting`, one per bit, that give the attempt's answer. */
static uint64_t narrow(const step_model *step, const attempt *made,
                       uint64_t fitting) {
    for (size_t misconception = 1; misconception < step->misconception_count;
         misconception++) {
        const uint64_t bit = UINT64_C(1) << misconception;
        if ((fitting & bit) != 0 && !attempt_fits(step, made, misconception)) {
            fitting &= ~bit;
        }
    }
    return fitting;
}

static const model_diagnosis *fitting_misconception(const step_model *step,
                                                    const attempt *first,
                                                    const attempt *smallest) {
    if (step->misconception_count < 2 || step->random_input == NULL) {
        return NULL;
    }
    uint64_t fitting = (UINT64_C(1) << step->misconception_count) - 2;
    fitting = narrow(step, smallest, narrow(step, first, fitting));
    random_seed(0);
    for (size_t i = 0; fitting != 0 && i < PROBES; i++) {
        const size_t mark = arena_mark();
        const trial_case probe = {
            .given = step->random_input(1 + i % LARGEST_PROBE,
                                        smallest->measures.variant)};
        attempt made = attempt_make(step, probe, 0);
        fitting = narrow(step, &made, fitting);
        attempt_free(&made);
        arena_release(mark);
    }
    const bool is_one = fitting != 0 && (fitting & (fitting - 1)) == 0;
    return is_one ? &step->misconceptions[__builtin_ctzll(fitting)] : NULL;
}

bool is_right_on(const step_model *step, const model_input *given) {
    attempt made = attempt_make(step, (trial_case){.given = given}, 0);
    const bool is_right = attempt_is_right(&made);
    attempt_free(&made);
    return is_right;
}

wrong_cause diagnose(const step_model *step, const attempt *first,
                     const attempt *smallest, const model_diagnosis **found) {
    if (smallest->got.complaint != NULL) {
        return CAUSE_BROKEN_PROMISE;
    }
    if (!answers_alike_twice(step, smallest) ||
        !answers_alike_twice(step, first)) {
        return CAUSE_UNSTEADY;
    }
    const trial_case needed = smallest->tried;
    if (needed.has_spare_room && is_right_on(step, needed.given)) {
        return CAUSE_SPARE_ROOM;
    }
    *found = fitting_misconception(step, first, smallest);
    if (*found != NULL) {
        return CAUSE_MISCONCEPTION;
    }
    /* What shrinking could not take away is part of the cause. */
    if (step->shrink_round != NULL && smallest->measures.items > LONG_LIST) {
        return CAUSE_LONG_LISTS;
    }
    if (step->find_cause != NULL && !smallest->asked_too_much) {
        *found = step->find_cause(step, needed.given);
    }
    return *found != NULL ? CAUSE_MISCONCEPTION : diagnose_plainly(smallest);
}
