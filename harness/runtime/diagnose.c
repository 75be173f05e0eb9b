/* Naming the cause of a wrong answer, from the step's behaviour alone. */
#include "runtime/attempt.h"

#include <string.h>

enum { PROBES = 120, LARGEST_PROBE = 12, LONG_LIST = 100, LONG_ANSWER = 20 };

diagnosis diagnose_plainly(const attempt *wrong) {
    wrong_cause cause = CAUSE_UNKNOWN;
    if (wrong->got.complaint != NULL) {
        cause = CAUSE_BROKEN_PROMISE;
    } else if (wrong->allocation_failed) {
        cause = CAUSE_IGNORED_FAILURE;
    } else if (wrong->asked_too_much) {
        cause = CAUSE_GIANT_ALLOCATION;
    } else if (wrong->got.gave_up && !wrong->expected.gave_up) {
        cause = CAUSE_NEEDLESS_FALSE;
    }
    return (diagnosis){cause, wrong->got.complaint};
}

static bool answers_alike_twice(const step_model *step,
                                const attempt *earlier) {
    attempt again = attempt_make(step, earlier->tried, 0);
    const bool alike = strcmp(text_string(again.got.words),
                              text_string(earlier->got.words)) == 0;
    attempt_free(&again);
    return alike;
}

uint64_t attempt_narrow(const step_model *step, const attempt *made,
                        uint64_t suspects) {
    uint64_t fitting = 0;
    for (size_t i = 1; i < step->misconception_count; i++) {
        if ((suspects >> i & 1) != 0) {
            model_answer mistaken = answer_new();
            step->predict(made->tried.given, i, &mistaken);
            fitting |= (uint64_t)answers_are_alike(&mistaken, &made->got) << i;
            answer_free(&mistaken);
        }
    }
    return fitting;
}

static const model_diagnosis *only_one(const step_model *step,
                                       uint64_t fitting) {
    return __builtin_popcountll(fitting) == 1
               ? &step->misconceptions[__builtin_ctzll(fitting)]
               : NULL;
}

/* If nothing is plain, a misconception is said to fit this call. But a yes, a
 * no or a small number would fit almost any. */
static diagnosis plain_or(const attempt *wrong,
                          const model_diagnosis *fitting) {
    const diagnosis plain = diagnose_plainly(wrong);
    const bool is_telling =
        strlen(text_string(wrong->got.words)) > strlen("false");
    return plain.cause == CAUSE_UNKNOWN && fitting != NULL && is_telling
               ? (diagnosis){CAUSE_IN_THIS_CALL, fitting}
               : plain;
}

diagnosis diagnose_at_once(const step_model *step, const attempt *first,
                           const attempt *smallest) {
    const uint64_t suspects =
        attempt_narrow(step, smallest, ALL_MISCONCEPTIONS);
    const uint64_t fitting_both = attempt_narrow(step, first, suspects);
    return plain_or(
        smallest, only_one(step, fitting_both != 0 ? fitting_both : suspects));
}

/* Of the misconceptions that fit the smallest wrong answer. */
typedef struct {
    uint64_t fitting_all;   /* the other answers too */
    uint64_t fitting_often; /* most of the wrong ones; see `probe` */
} probe_result;

/* A short answer may fit by chance, so a quarter of the wrong ones must too. */
static probe_result probe(const step_model *step, const attempt *first,
                          const attempt *smallest) {
    const uint64_t suspects =
        step->random_input == NULL
            ? 0
            : attempt_narrow(step, smallest, ALL_MISCONCEPTIONS);
    probe_result made = {.fitting_all = attempt_narrow(step, first, suspects)};
    unsigned fits[64] = {0};
    unsigned wrong = 0;
    random_seed(0);
    for (size_t i = 0; suspects != 0 && i < PROBES; i++) {
        const size_t mark = arena_mark();
        const trial_case tried = {
            .given = step->random_input(1 + i % LARGEST_PROBE,
                                        smallest->measures.variant)};
        attempt another = attempt_make(step, tried, 0);
        const uint64_t fitting = attempt_narrow(step, &another, suspects);
        made.fitting_all &= fitting;
        const bool is_wrong = !attempt_is_right(&another);
        for (size_t k = 0; is_wrong && k < step->misconception_count; k++) {
            fits[k] += (unsigned)(fitting >> k & 1);
        }
        wrong += is_wrong;
        attempt_free(&another);
        arena_release(mark);
    }
    const bool is_long = smallest->got.words->length >= LONG_ANSWER;
    unsigned most = is_long ? 0 : (wrong + 3) / 4;
    for (size_t k = 1; k < step->misconception_count; k++) {
        if ((suspects >> k & 1) != 0 && fits[k] >= most &&
            (is_long || most > 0)) {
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

bool answer_has(const step_model *step, const model_input *given,
                const char *words) {
    attempt made = attempt_make(step, (trial_case){.given = given}, 0);
    const bool has = strstr(text_string(made.got.words), words) != NULL;
    attempt_free(&made);
    return has;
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

diagnosis diagnose(const step_model *step, const attempt *first,
                   const attempt *smallest) {
    const trial_case needed = smallest->tried;
    if (smallest->got.complaint != NULL) {
        return diagnose_plainly(smallest);
    }
    if (!answers_alike_twice(step, smallest) ||
        !answers_alike_twice(step, first)) {
        return (diagnosis){.cause = CAUSE_UNSTEADY};
    }
    if (needed.has_spare_room && is_right_on(step, needed.given)) {
        return (diagnosis){.cause = CAUSE_SPARE_ROOM};
    }
    const probe_result probed = probe(step, first, smallest);
    const model_diagnosis *found = only_one(step, probed.fitting_all);
    /* What shrinking could not take away is part of the cause. */
    if (found == NULL && step->shrink_round != NULL &&
        smallest->measures.items > LONG_LIST) {
        return (diagnosis){.cause = CAUSE_LONG_LISTS};
    }
    if (found == NULL && step->find_cause != NULL &&
        !smallest->asked_too_much) {
        found = step->find_cause(step, needed.given);
    }
    return found != NULL
               ? (diagnosis){CAUSE_MISCONCEPTION, found}
               : plain_or(smallest, only_one(step, probed.fitting_often));
}
