#include "support/attempt.h"

#include "life/testing.h"
#include "support/allocations.h"
#include "support/call.h"

#include <string.h>

static void announce(const attempt *made, size_t failing_allocation) {
    enum { SHOWN = 140 };
    const char *const call = text_string(&made->call);
    text function = {0};
    text description = {0};
    text_add_bytes(&function, call, strcspn(call, "("));
    text_addf(&description, "%.*s%s", SHOWN, call,
              made->call.length > SHOWN ? " ..." : "");
    if (failing_allocation > 0) {
        text_addf(&description, ", with allocation number %zu made to fail",
                  failing_allocation);
    }
    call_announce(text_string(&function), made->given.cells.length,
                  text_string(&description), failing_allocation);
    text_free(&description);
    text_free(&function);
}

attempt attempt_make(const subject *step, const input *given,
                     size_t failing_allocation) {
    attempt made = {.given = *given};
    step->describe(given, &made.call);
    step->model(given, 0, &made.expected);
    announce(&made, failing_allocation);
    step->run(given, &made.got);
    made.starved = failing_allocation > 0 && allocation_failed();
    made.was_greedy = allocations_saw_giant();
    return made;
}

static bool are_alike(const answer *a, const answer *b) {
    return a->gave_up == b->gave_up &&
           strcmp(text_string(&a->words), text_string(&b->words)) == 0;
}

bool attempt_is_right(const attempt *made) {
    return made->got.complaint == NULL &&
           (are_alike(&made->expected, &made->got) ||
            (made->starved && made->got.gave_up));
}

bool attempt_fits(const subject *step, const attempt *made, size_t twist) {
    answer twisted = {0};
    step->model(&made->given, twist, &twisted);
    const bool fits = are_alike(&twisted, &made->got);
    text_free(&twisted.words);
    return fits;
}

void attempt_free(attempt *made) {
    text_free(&made->call);
    text_free(&made->expected.words);
    text_free(&made->got.words);
}

size_t attempt_cost(const subject *step, const input *given) {
    enum { COST_OF_ANY_CALL = 300 };
    const size_t items =
        given->cells.length * (step->counts_neighbors ? 8 : 1) +
        given->pairs.length;
    const size_t repeats = given->count < 10000 ? given->count : 0;
    return COST_OF_ANY_CALL + 50 * (items + repeats) + items * items / 2 +
           4 * given->width * given->height;
}
