#include "runtime/samples.h"

#include "base/base.h"
#include "runtime/arena.h"

#include <stdlib.h>

static uint64_t random_state;

static posn *copy_of(cell_span cells) {
    return arena_copy(cells.items, cells.length, sizeof(posn));
}

cell_span shifted(cell_span cells, posn offset) {
    cell_list copy = {copy_of(cells), cells.length, cells.length};
    cell_list_shift(&copy, offset);
    return (cell_span){copy.items, copy.length};
}

/* cell_list_sort would do, but runs far slower, under the sanitizers. */
static int compare_cells(const void *a, const void *b) {
    const posn *const first = a;
    const posn *const second = b;
    return first->x != second->x
               ? (first->x > second->x ? 1 : -1)
               : (first->y > second->y) - (first->y < second->y);
}

cell_span sorted(cell_span cells) {
    posn *const items = copy_of(cells);
    if (items == NULL) {
        return (cell_span){0};
    }
    qsort(items, cells.length, sizeof *items, compare_cells);
    return (cell_span){items, cells.length};
}

bool has_duplicates(cell_span cells) {
    const cell_span in_order = sorted(cells);
    for (size_t i = 1; i < in_order.length; i++) {
        if (posn_equal(in_order.items[i - 1], in_order.items[i])) {
            return true;
        }
    }
    return false;
}

void samples_seed(uint64_t seed) {
    random_state = seed;
}

size_t random_below(size_t bound) {
    return (size_t)(random_next(&random_state) % bound);
}
