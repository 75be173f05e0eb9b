#include "models/shared/shared.h"

#include <stdlib.h>

cell_span shifted(cell_span cells, posn offset) {
    posn *const items = arena_copy(cells.items, cells.length, sizeof *items);
    cell_list_shift(&(cell_list){items, cells.length, cells.length}, offset);
    return (cell_span){items, cells.length};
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
    posn *const items = arena_copy(cells.items, cells.length, sizeof *items);
    if (items != NULL) {
        qsort(items, cells.length, sizeof *items, compare_cells);
    }
    return (cell_span){items, cells.length};
}

cell_span span_of(const cell_list *cells) {
    return (cell_span){cells->items, cells->length};
}

cell_span joined(cell_span first, cell_span second) {
    const size_t length = first.length + second.length;
    posn *const items = arena_new(length, sizeof *items);
    for (size_t i = 0; i < length; i++) {
        items[i] =
            i < first.length ? first.items[i] : second.items[i - first.length];
    }
    return (cell_span){items, length};
}

cell_span shuffled(cell_span cells) {
    posn *const items = arena_copy(cells.items, cells.length, sizeof *items);
    for (size_t i = 1; i < cells.length; i++) {
        const size_t other = random_below(i + 1);
        items[i] = items[other];
        items[other] = cells.items[i];
    }
    return (cell_span){items, cells.length};
}

bool span_contains(cell_span cells, posn cell) {
    for (size_t i = 0; i < cells.length; i++) {
        if (cells.items[i].x == cell.x && cells.items[i].y == cell.y) {
            return true;
        }
    }
    return false;
}

counted_span runs_in(cell_span cells) {
    counted_cell *const runs = arena_new(cells.length, sizeof *runs);
    size_t length = 0;
    for (size_t i = 0; i < cells.length; i++) {
        if (i == 0 ||
            compare_cells(&cells.items[i - 1], &cells.items[i]) != 0) {
            runs[length++].cell = cells.items[i];
        }
        runs[length - 1].count++;
    }
    return (counted_span){runs, length};
}

cell_span three_by_three(unsigned bits, posn top_left) {
    posn *const items = arena_new(9, sizeof *items);
    size_t length = 0;
    for (int bit = 0; bit < 9; bit++) {
        if ((bits >> bit & 1) != 0) {
            items[length++] =
                (posn){top_left.x + bit % 3, top_left.y + bit / 3};
        }
    }
    return (cell_span){items, length};
}

cell_span rectangle(size_t width, size_t height) {
    posn *const items = arena_new(width * height, sizeof *items);
    for (size_t i = 0; i < width * height; i++) {
        items[i] = (posn){(int64_t)(i % width), (int64_t)(i / width)};
    }
    return (cell_span){items, width * height};
}

size_t within_reach(size_t size) {
    enum { MOST = 5001 };
    return size < MOST ? size : MOST;
}

posn random_near(posn center, size_t reach) {
    const int64_t dx = (int64_t)random_below(2 * reach + 1) - (int64_t)reach;
    const int64_t dy = (int64_t)random_below(2 * reach + 1) - (int64_t)reach;
    return posn_shift(center, (posn){dx, dy});
}

posn random_place(void) {
    return random_near((posn){10, 10}, 20);
}

cell_span random_world(size_t size) {
    size_t reach = 1;
    while (2 * (2 * reach + 1) * (2 * reach + 1) < 3 * size) {
        reach++;
    }
    reach += random_below(2);
    posn *const items = arena_new(size, sizeof *items);
    const size_t side = 2 * reach + 1;
    bool *const is_taken = arena_new(side * side, sizeof *is_taken);
    for (size_t length = 0; length < size;) {
        const size_t column = random_below(side);
        const size_t row = random_below(side);
        items[length] = (posn){(int64_t)column - (int64_t)reach,
                               (int64_t)row - (int64_t)reach};
        length += !is_taken[row * side + column];
        is_taken[row * side + column] = true;
    }
    return (cell_span){items, size};
}
