/* The search for a smallest input on which a step is still wrong. */
#include "runtime/attempt.h"

#include <string.h>

#define SHRINK_BUDGET 12000000 /* in the units of cost_of_items */

static struct {
    trial_case best; /* its input is changed in place */
    size_t spent, round;
    bool has_gained;
} shrinking;

static bool is_still_wrong(void) {
    const trial_case best = shrinking.best;
    if (shrinking.spent >= SHRINK_BUDGET ||
        (best.step->is_allowed != NULL && !best.step->is_allowed(best.given))) {
        return false;
    }
    const attempt made = attempt_make(best);
    shrinking.spent += made.measures.cost;
    shrinking.has_gained |= !made.is_right;
    return !made.is_right;
}

bool shrink_replace(void *part, const void *simpler, size_t size) {
    const size_t mark = arena_mark();
    const void *const before = arena_copy(part, 1, size);
    memcpy(part, simpler, size);
    const bool stays = is_still_wrong();
    if (!stays) {
        memcpy(part, before, size);
    }
    arena_release(mark);
    return stays;
}

/* A copy that lacks `count` items from `start` on. An item of zeros follows it,
 * which keeps a string a string. */
static char *without_run(const char *items, size_t length, size_t item_size,
                         size_t start, size_t count) {
    char *const copy = arena_new(length - count + 1, item_size);
    if (length > 0) {
        memcpy(copy, items, start * item_size);
        memcpy(copy + start * item_size, items + (start + count) * item_size,
               (length - start - count) * item_size);
    }
    return copy;
}

/* It tries ever shorter runs of items. */
void *shrink_array(void *items_address, size_t *length, size_t item_size) {
    char *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = without_run(items, *length, item_size, 0, 0);
    memcpy(items_address, &items, sizeof items);
    for (size_t run = *length; run > 0; run = run > 3 ? run / 2 : run - 1) {
        for (size_t start = 0; start + run <= *length;) {
            const size_t mark = arena_mark();
            char *const less =
                without_run(items, *length, item_size, start, run);
            *length -= run;
            if (shrink_replace(items_address, &less, sizeof less)) {
                items = less;
            } else {
                *length += run;
                start += run;
                arena_release(mark);
            }
        }
    }
    return items;
}

void shrink_ints(const int **items, size_t *length) {
    int *const left = shrink_array(items, length, sizeof *left);
    for (size_t i = 0; i < *length; i++) {
        SHRINK_NUMBER(left[i]);
    }
}

void shrink_string(const char **string) {
    size_t length = strlen(*string);
    char *const left = SHRINK_ARRAY(*string, length);
    for (size_t i = 0; i < length; i++) {
        if (left[i] != 'a') {
            shrink_replace(&left[i], "a", 1);
        }
    }
}

bool shrink_is_first_round(void) {
    return shrinking.round == 0;
}

trial_case shrink_case(trial_case failing) {
    const step_model *const step = failing.step;
    if (step->shrink_round == NULL) {
        return failing;
    }
    model_input *const best = arena_copy(failing.given, 1, step->input_size);
    shrinking.best = (trial_case){step, best, failing.has_spare_room};
    shrinking.spent = shrinking.round = 0;
    do {
        shrinking.has_gained = false;
        step->shrink_round(best);
        shrinking.round++;
    } while (shrinking.has_gained && shrinking.spent < SHRINK_BUDGET);
    return shrinking.best;
}
