/* Reporting a wrong answer, and naming its cause from the step's behaviour
 * alone. */
#include "runtime/attempt.h"

#include <string.h>

enum { PROBES = 120, LARGEST_PROBE = 12, LONG_LIST = 100, LONG_ANSWER = 20 };

typedef struct {
    wrong_cause cause;
    const model_diagnosis *misconception; /* or NULL */
} diagnosis;

/* A line for each item of a list that is short enough to be shown whole. */
static const char *item_lines(const step_model *step, model_answer of) {
    text *const lines = arena_text();
    if (step->between_items != NULL && of.words->length < VALUE_SIZE &&
        starts_with(text_string(of.words), "[")) {
        const string_list items = answer_items(step, of, VALUE_SIZE);
        text_add(lines, "\n"); /* so that an empty list is still a list */
        for (size_t i = 0; i < items.length; i++) {
            text_addf(lines, "%s\n", items.items[i]);
        }
    }
    return text_string(lines);
}

static void send_wrong(const attempt *made, diagnosis why) {
    const step_model *const step = made->tried.step;
    const model_diagnosis *const said = why.misconception;
    text *const picture = arena_text();
    /* After a broken promise, the model may not have read the answer. */
    if (step->draw != NULL && !made->got.gave_up && !made->allocation_failed &&
        made->got.complaint == NULL) {
        step->draw(made->tried.given, &made->expected, &made->got, picture);
    }
    channel_send(RECORD_WRONG, "%u|%d|%d|%s|%s|%s|%s|%s|%s|%s|%s", why.cause,
                 made->allocation_failed, made->got.gave_up, made->call,
                 text_string(made->expected.words),
                 text_string(made->got.words), text_string(picture),
                 said != NULL ? said->id : "",
                 said != NULL ? said->sentence : "",
                 item_lines(step, made->expected), item_lines(step, made->got));
}

static const model_diagnosis *only_one(const step_model *step,
                                       uint64_t fitting) {
    return __builtin_popcountll(fitting) == 1
               ? &step->misconceptions[__builtin_ctzll(fitting)]
               : NULL;
}

/* What is certain from the attempt, or else that just one misconception is
 * `fitting` this call. But a yes, a no or a small number would fit almost any.
 */
static diagnosis plain_or(const attempt *wrong, uint64_t fitting) {
    const model_diagnosis *const only = only_one(wrong->tried.step, fitting);
    wrong_cause cause = CAUSE_UNKNOWN;
    if (wrong->got.complaint != NULL) {
        cause = CAUSE_BROKEN_PROMISE;
    } else if (wrong->allocation_failed) {
        cause = CAUSE_IGNORED_FAILURE;
    } else if (wrong->asked_too_much) {
        cause = CAUSE_GIANT_ALLOCATION;
    } else if (wrong->got.gave_up && !wrong->expected.gave_up) {
        cause = CAUSE_NEEDLESS_FALSE;
    } else if (only != NULL && wrong->got.words->length > strlen("false")) {
        return (diagnosis){CAUSE_IN_THIS_CALL, only};
    }
    return (diagnosis){cause, wrong->got.complaint};
}

void report_wrong(const attempt *wrong) {
    send_wrong(wrong, plain_or(wrong, 0));
}

/* Of the misconceptions that fit the smallest wrong answer. */
typedef struct {
    uint64_t fitting_all;   /* the answers to many other inputs too */
    uint64_t fitting_often; /* the most of the wrong ones among those */
} probe_result;

/* A short answer may fit by chance, so a quarter of the wrong ones must too. */
static probe_result probe(const attempt *smallest, uint64_t suspects) {
    const step_model *const step = smallest->tried.step;
    probe_result made = {.fitting_all = suspects};
    unsigned fits[64] = {0};
    unsigned wrong = 0;
    random_seed(0);
    for (size_t i = 0; suspects != 0 && i < PROBES; i++) {
        const size_t mark = arena_mark();
        const model_input *const given = step->random_input(
            1 + i % LARGEST_PROBE, smallest->measures.variant);
        const attempt other = attempt_make((trial_case){step, .given = given});
        const uint64_t fitting = attempt_narrow(&other, suspects);
        made.fitting_all &= fitting;
        for (size_t k = 0; !other.is_right && k < COUNT_OF(fits); k++) {
            fits[k] += (unsigned)(fitting >> k & 1);
        }
        wrong += !other.is_right;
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

static bool is_steady(const attempt *earlier) {
    return texts_match(attempt_call(*earlier, 0).got.words, earlier->got.words);
}

/* Makes more calls to find out more. Of the `suspects` that fit the smallest
 * attempt, it names one that alone explains the first and many other answers;
 * else a cause that the model finds; else one that explains many wrong answers.
 */
static diagnosis diagnose(const attempt *first, const attempt *smallest,
                          uint64_t suspects) {
    const trial_case needed = smallest->tried;
    const step_model *const step = needed.step;
    if (smallest->got.complaint != NULL) {
        return plain_or(smallest, 0);
    }
    if (!is_steady(smallest) || !is_steady(first)) {
        return (diagnosis){.cause = CAUSE_UNSTEADY};
    }
    if (needed.has_spare_room && is_right_on(step, needed.given)) {
        return (diagnosis){.cause = CAUSE_SPARE_ROOM};
    }
    const probe_result probed = probe(smallest, suspects);
    const model_diagnosis *found =
        only_one(step, attempt_narrow(first, probed.fitting_all));
    /* What shrinking could not take away is part of the cause. */
    if (found == NULL && step->shrink_round != NULL &&
        smallest->measures.items > LONG_LIST) {
        return (diagnosis){.cause = CAUSE_LONG_LISTS};
    }
    if (found == NULL && step->find_cause != NULL &&
        !smallest->asked_too_much) {
        found = step->find_cause(step, needed.given);
    }
    return found != NULL ? (diagnosis){CAUSE_MISCONCEPTION, found}
                         : plain_or(smallest, probed.fitting_often);
}

/* Every step from here on runs the student's code on new inputs, and may crash
 * or hang. So the judge gets each account as soon as we have it. */
void explain_wrong(const attempt *first) {
    const attempt smallest = attempt_make(shrink_case(first->tried));
    if (smallest.is_right) {
        return;
    }
    const uint64_t suspects = attempt_narrow(&smallest, ALL_MISCONCEPTIONS);
    const uint64_t both = attempt_narrow(first, suspects);
    send_wrong(&smallest, plain_or(&smallest, both != 0 ? both : suspects));
    const diagnosis why = diagnose(first, &smallest, suspects);
    /* The judge takes a wrong answer to be about the latest call. */
    attempt_call(smallest, 0);
    send_wrong(&smallest, why);
}
