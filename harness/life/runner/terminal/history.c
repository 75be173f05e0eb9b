#include "life/runner/terminal/player.h"

#include <string.h>

past_generation *history_latest(history *past) {
    return &past->frames[past->length - 1];
}

static void drop(history *past, size_t index) {
    past_generation *const gone = &past->frames[index];
    past->cells -= gone->cells.length;
    cell_list_free(&gone->cells);
    past->length--;
    memmove(gone, gone + 1, (past->length - index) * sizeof *gone);
}

void history_push(history *past, past_generation next) {
    next.fate = past->length > 0 ? history_latest(past)->fate : (fate){0};
    if (!fate_is_known(next.fate)) {
        next.fate = fate_observe(&past->watch, next.facts);
    }
    past->cells += next.cells.length;
    while (past->length == HISTORY_MAX_FRAMES ||
           (past->length > 1 && past->cells > HISTORY_MAX_CELLS)) {
        drop(past, 0);
    }
    past->frames[past->length++] = next;
}

/* What was seen of another future, or before an edit, is no guide. */
static void watch_afresh(history *past) {
    memset(&past->watch, 0, sizeof past->watch);
    past_generation *const latest = history_latest(past);
    if (!fate_is_known(latest->fate)) {
        latest->fate = fate_observe(&past->watch, latest->facts);
    }
}

bool history_go_back(history *past, uint64_t generation) {
    if (past->frames[0].facts.generation > generation) {
        return false;
    }
    while (history_latest(past)->facts.generation > generation) {
        drop(past, past->length - 1);
    }
    watch_afresh(past);
    return true;
}

bool history_toggle(history *past, posn cell) {
    past_generation *const latest = history_latest(past);
    cell_list *const cells = &latest->cells;
    size_t index = 0;
    while (index < cells->length && !posn_equal(cells->items[index], cell)) {
        index++;
    }
    if (index < cells->length) {
        cells->items[index] = cells->items[--cells->length];
        past->cells--;
    } else if (cell_list_push(cells, cell)) {
        past->cells++;
    } else {
        return false;
    }
    latest->facts = fate_sight(cells, latest->facts.generation);
    latest->fate = (fate){0};
    watch_afresh(past);
    return true;
}

void history_free(history *past) {
    while (past->length > 0) {
        drop(past, past->length - 1);
    }
}
