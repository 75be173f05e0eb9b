#include "models/shared/worlds.h"

#include "runtime/arena.h"

cell_span far_places(void) {
    enum { MARGIN = 32 };
    static const posn places[] = {
        {-1, -1},
        {-1000, 700},
        {BEYOND_32_BITS / 2 - 1, -BEYOND_32_BITS / 2 - 1},
        {BEYOND_32_BITS - 1, 0},
        {0, -BEYOND_32_BITS - 1},
        {BEYOND_53_BITS, 0},
        {0, -BEYOND_53_BITS - 2},
        {FARTHEST - MARGIN, FARTHEST - MARGIN},
        {MARGIN - FARTHEST, FARTHEST - MARGIN},
        {FARTHEST - MARGIN, MARGIN - FARTHEST},
        {MARGIN - FARTHEST, MARGIN - FARTHEST},
    };
    return (cell_span){places, COUNT_OF(places)};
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

cell_span three_by_three(unsigned bits) {
    posn *const items = arena_new(9, sizeof *items);
    size_t length = 0;
    for (int bit = 0; bit < 9; bit++) {
        if ((bits >> bit & 1) != 0) {
            items[length++] = (posn){bit % 3, bit / 3};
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
