#include "runtime/attempt.h"

#include <string.h>

static bool lends_spare_room;

size_t spare_room(void) {
    return lends_spare_room ? 2 : 0;
}

size_t cost_of_items(size_t items) {
    enum { COST_OF_ANY_CALL = 300 };
    return COST_OF_ANY_CALL + 50 * items + items * items / 2;
}

const char *call_described(const step_model *step, const model_input *given) {
    text *const call = arena_text();
    step->describe(given, call);
    return text_string(call);
}

model_measures call_measured(const step_model *step, const model_input *given) {
    enum { CHARACTERS_FOR_AN_ITEM = 3 };
    if (step->measure != NULL) {
        return step->measure(given);
    }
    const size_t size =
        strlen(call_described(step, given)) / CHARACTERS_FOR_AN_ITEM;
    /* No items: a report must not speak of long lists on an estimate. */
    return (model_measures){.size = size, .cost = cost_of_items(size)};
}

model_answer answer_predicted(const step_model *step, const model_input *given,
                              size_t misconception) {
    model_answer predicted = {.words = arena_text()};
    step->predict(given, misconception, &predicted);
    return predicted;
}

bool answers_are_alike(model_answer a, model_answer b) {
    return a.gave_up == b.gave_up &&
           strcmp(text_string(a.words), text_string(b.words)) == 0;
}

string_list answer_items(const step_model *step, model_answer of, size_t most) {
    const char *const between = step->between_items;
    const char *const words = text_string(of.words);
    const bool is_list = starts_with(words, "[") && ends_with(words, "]");
    most = most < of.words->length ? most : of.words->length;
    string_list items = {.items = arena_new(most + 1, sizeof(char *))};
    char *at = lend_string(words + is_list);
    at[strlen(at) - is_list] = '\0';
    while (between != NULL && *at != '\0' && items.length < most) {
        items.items[items.length++] = at;
        char *const end = strstr(at, between);
        if (end == NULL) {
            break;
        }
        *end = '\0';
        at = end + strlen(between);
    }
    return items;
}

attempt attempt_new(trial_case tried) {
    return (attempt){tried, call_described(tried.step, tried.given),
                     call_measured(tried.step, tried.given),
                     .expected = answer_predicted(tried.step, tried.given, 0)};
}

attempt attempt_call(attempt made, size_t failing_allocation) {
    allocations_forget();
    call_announce(made.call, made.measures.size, failing_allocation);
    made.got = (model_answer){.words = arena_text()};
    lends_spare_room = made.tried.has_spare_room;
    made.tried.step->run(made.tried.given, &made.got);
    lends_spare_room = false;
    made.allocation_failed = failing_allocation > 0 && allocation_failed();
    made.asked_too_much = allocations->saw_giant;
    made.is_right = made.got.complaint == NULL &&
                    (answers_are_alike(made.expected, made.got) ||
                     (made.allocation_failed && made.got.gave_up));
    return made;
}

attempt attempt_make(trial_case tried) {
    return attempt_call(attempt_new(tried), 0);
}

uint64_t attempt_narrow(const attempt *made, uint64_t suspects) {
    const trial_case tried = made->tried;
    uint64_t fitting = 0;
    for (size_t i = 1; i < tried.step->misconception_count; i++) {
        if ((suspects >> i & 1) != 0 &&
            answers_are_alike(answer_predicted(tried.step, tried.given, i),
                              made->got)) {
            fitting |= UINT64_C(1) << i;
        }
    }
    return fitting;
}

bool is_right_on(const step_model *step, const model_input *given) {
    return attempt_make((trial_case){step, .given = given}).is_right;
}

bool answer_has(const step_model *step, const model_input *given,
                const char *words) {
    const attempt made = attempt_make((trial_case){step, .given = given});
    return has_part(text_string(made.got.words), words);
}

bool tells_apart(const step_model *step, const model_input *a,
                 const model_input *b) {
    const attempt one = attempt_make((trial_case){step, .given = a});
    const attempt other = attempt_make((trial_case){step, .given = b});
    return answers_are_alike(one.expected, other.expected) &&
           !answers_are_alike(one.got, other.got);
}
