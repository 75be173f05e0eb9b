#include "runtime/attempt.h"

#include "life/testing.h"
#include "runtime/allocations.h"
#include "runtime/call.h"

#include <string.h>

static size_t spare_room;

size_t attempt_spare_room(void) {
    return spare_room;
}

attempt attempt_make(const step_model *step, const input *given,
                     size_t failing_allocation) {
    attempt made = {.given = *given};
    step->describe(given, &made.call);
    step->predict(given, 0, &made.expected);
    allocations_forget();
    call_announce(text_string(&made.call), given->cells.length,
                  failing_allocation);
    spare_room = given->has_spare_room ? 2 : 0;
    step->run(given, &made.got);
    spare_room = 0;
    made.allocation_failed = failing_allocation > 0 && allocation_failed();
    made.asked_too_much = allocations_saw_giant();
    return made;
}

static bool are_alike(const answer *a, const answer *b) {
    return a->gave_up == b->gave_up &&
           strcmp(text_string(&a->words), text_string(&b->words)) == 0;
}

bool attempt_is_right(const attempt *made) {
    return made->got.complaint == NULL &&
           (are_alike(&made->expected, &made->got) ||
            (made->allocation_failed && made->got.gave_up));
}

bool attempt_fits(const step_model *step, const attempt *made,
                  size_t misconception) {
    answer mistaken = {0};
    step->predict(&made->given, misconception, &mistaken);
    const bool fits = are_alike(&mistaken, &made->got);
    text_free(&mistaken.words);
    return fits;
}

void attempt_free(attempt *made) {
    text_free(&made->call);
    text_free(&made->expected.words);
    text_free(&made->got.words);
}

size_t attempt_cost(const step_model *step, const input *given) {
    enum { COST_OF_ANY_CALL = 300 };
    const size_t items =
        given->cells.length * (step->counts_neighbors ? 8 : 1) +
        given->pairs.length;
    const size_t repeats = given->count < 10000 ? given->count : 0;
    return COST_OF_ANY_CALL + 50 * (items + repeats) + items * items / 2 +
           4 * given->width * given->height;
}
