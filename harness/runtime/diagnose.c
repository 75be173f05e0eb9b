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

static uint64_t all_fitting(const step_model *step, const attempt *made) {
    return step->misconception_count < 2
               ? 0
               : narrow(step, made,
                        (UINT64_C(1) << step->misconception_count) - 2);
}

static const model_diagnosis *only_one(const step_model *step,
                                       uint64_t fitting) {
    return __builtin_popcountll(fitting) == 1
               ? &step->misconceptions[__builtin_ctzll(fitting)]
               : NULL;
}

wrong_cause diagnose_at_once(const step_model *step, const attempt *first,
                             const attempt *smallest,
                             const model_diagnosis **found) {
    if (diagnose_plainly(smallest) == CAUSE_UNKNOWN) {
        *found =
            only_one(step, narrow(step, first, all_fitting(step, smallest)));
    }
    return *found != NULL ? CAUSE_IN_THIS_CALL : diagnose_plainly(smallest);
}

/* Of the misconceptions that fit the smallest wrong answer. */
typedef struct {
    uint64_t fitting_all;   /* the other answers too */
    uint64_t fitting_often; /* most of the wrong ones, and a quarter at least */
} probe_result;

static probe_result probe(const step_model *step, const attempt *first,
                          const attempt *smallest) {
    const uint64_t suspects =
        step->random_input == NULL ? 0 : all_fitting(step, smallest);
    probe_result made = {.fitting_all = narrow(step, first, suspects)};
    unsigned fits[64] = {0};
    unsigned wrong = 0;
    random_seed(0);
    for (size_t i = 0; suspects != 0 && i < PROBES; i++) {
        const size_t mark = arena_mark();
        const trial_case tried = {
            .given = step->random_input(1 + i % LARGEST_PROBE,
                                        smallest->measures.variant)};
        attempt another = attempt_make(step, tried, 0);
        const uint64_t fitting = narrow(step, &another, suspects);
        made.fitting_all &= fitting;
        for (size_t k = 0;
             !attempt_is_right(&another) && k < step->misconception_count;
             k++) {
            fits[k] += (unsigned)(fitting >> k & 1);
        }
        wrong += !attempt_is_right(&another);
        attempt_free(&another);
        arena_release(mark);
    }
    unsigned most = (wrong + 3) / 4;
    for (size_t k = 1; k < step->misconception_count; k++) {
        if (fits[k] >= most && fits[k] > 0) {
            made.fitting_often =
                (fits[k] == most ? made.fitting_often : 0) | UINT64_C(1) << k;
            most = fits[k];
        }
    }
    return made;
}

bool is_right_on(const step_model *step, const model_input *given) {
    attempt made = attempt_make(step, (trial_case){.given = given}, 0);
    const bool is_right = attempt_is_right(&made);
    attempt_free(&made);
    return is_right;
}

bool tells_apart(const step_model *step, const model_input *a,
                 const model_input *b) {
    attempt one = attempt_make(step, (trial_case){.given = a}, 0);
    attempt other = attempt_make(step, (trial_case){.given = b}, 0);
    const bool differs = answers_are_alike(&one.expected, &other.expected) &&
                         !answers_are_alike(&one.got, &other.got);
    attempt_free(&one);
    attempt_free(&other);
    return differs;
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
    const probe_result probed = probe(step, first, smallest);
    *found = only_one(step, probed.fitting_all);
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
    if (*found != NULL) {
        return CAUSE_MISCONCEPTION;
    }
    if (diagnose_plainly(smallest) == CAUSE_UNKNOWN) {
        *found = only_one(step, probed.fitting_often);
    }
    return *found != NULL ? CAUSE_IN_THIS_CALL : diagnose_plainly(smallest);
}
