#include "runtime/attempt.h"

#include <stdlib.h>
#include <string.h>

static bool lends_spare_room;

size_t spare_room(void) {
    return lends_spare_room ? 2 : 0;
}

size_t cost_of_items(size_t items) {
    enum { COST_OF_ANY_CALL = 300 };
    return COST_OF_ANY_CALL + 50 * items + items * items / 2;
}

model_measures measures_of(const step_model *step, const model_input *given) {
    enum { CHARACTERS_FOR_AN_ITEM = 3 };
    if (step->measure != NULL) {
        return step->measure(given);
    }
    text call = {0};
    step->describe(given, &call);
    const size_t size = call.length / CHARACTERS_FOR_AN_ITEM;
    text_free(&call);
    /* No items: a report must not speak of long lists on an estimate. */
    return (model_measures){.size = size, .cost = cost_of_items(size)};
}

model_answer answer_new(void) {
    return (model_answer){.words = must_calloc(1, sizeof(text))};
}

void answer_free(model_answer *owned) {
    text_free(owned->words);
    free(owned->words);
}

bool answers_are_alike(const model_answer *a, const model_answer *b) {
    return a->gave_up == b->gave_up &&
           strcmp(text_string(a->words), text_string(b->words)) == 0;
}

string_list answer_items(const step_model *step, const model_answer *of,
                         size_t most) {
    const char *const words = text_string(of->words);
    const bool is_list = starts_with(words, "[") && ends_with(words, "]");
    const char *const end = strchr(words, '\0') - is_list;
    string_list items = {0};
    for (const char *at = words + is_list; at < end && items.length < most;) {
        const char *const next = strstr(at, step->between_items);
        strings_addf(&items, "%.*s", (int)((next == NULL ? end : next) - at),
                     at);
        at = next == NULL ? end : next + strlen(step->between_items);
    }
    return items;
}

attempt attempt_new(const step_model *step, trial_case tried) {
    attempt made = {.tried = tried,
                    .measures = measures_of(step, tried.given),
                    .expected = answer_new(),
                    .got = answer_new()};
    step->describe(tried.given, &made.call);
    step->predict(tried.given, 0, &made.expected);
    return made;
}

void attempt_call(const step_model *step, attempt *made,
                  size_t failing_allocation) {
    allocations_forget();
    call_announce(text_string(&made->call), made->measures.size,
                  failing_allocation);
    lends_spare_room = made->tried.has_spare_room;
    step->run(made->tried.given, &made->got);
    lends_spare_room = false;
    made->allocation_failed = failing_allocation > 0 && allocation_failed();
    made->asked_too_much = allocations->saw_giant;
}

attempt attempt_make(const step_model *step, trial_case tried,
                     size_t failing_allocation) {
    attempt made = attempt_new(step, tried);
    attempt_call(step, &made, failing_allocation);
    return made;
}

bool attempt_is_right(const attempt *made) {
    return made->got.complaint == NULL &&
           (answers_are_alike(&made->expected, &made->got) ||
            (made->allocation_failed && made->got.gave_up));
}

void attempt_free(attempt *made) {
    text_free(&made->call);
    answer_free(&made->expected);
    answer_free(&made->got);
}
