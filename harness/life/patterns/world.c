#include "life/patterns/pattern.h"

#include <stdlib.h>

bool world_add_run(posn start, uint64_t length, void *list) {
    for (uint64_t i = 0; i < length; i++) {
        if (!cell_list_push(list, (posn){start.x + (int64_t)i, start.y})) {
            return false;
        }
    }
    return true;
}

static bool reads_before(posn a, posn b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

int compare_rows(const void *a, const void *b) {
    const posn *const first = a;
    const posn *const second = b;
    return reads_before(*second, *first) - reads_before(*first, *second);
}

void world_sort_rows(cell_list *world) {
    /* Most lists arrive in order, and looking costs far less than sorting. */
    for (size_t i = 1; i < world->length; i++) {
        if (reads_before(world->items[i], world->items[i - 1])) {
            qsort(world->items, world->length, sizeof(posn), compare_rows);
            return;
        }
    }
}

void world_drop_repeats(cell_list *cells) {
    world_sort_rows(cells);
    size_t kept = 0;
    for (size_t i = 0; i < cells->length; i++) {
        if (kept == 0 || !posn_equal(cells->items[i], cells->items[kept - 1])) {
            cells->items[kept++] = cells->items[i];
        }
    }
    cells->length = kept;
}

size_t world_run_length(const cell_list *world, size_t first) {
    const posn start = world->items[first];
    size_t length = 1;
    while (first + length < world->length &&
           posn_equal(world->items[first + length],
                      (posn){start.x + (int64_t)length, start.y})) {
        length++;
    }
    return length;
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

posn view_last(viewport view) {
    return (posn){view.origin.x + (int64_t)view.width - 1,
                  view.origin.y + (int64_t)view.height - 1};
}

viewport view_union(viewport a, viewport b) {
    if (a.width == 0 || b.width == 0) {
        return a.width == 0 ? b : a;
    }
    const posn first = {lesser(a.origin.x, b.origin.x),
                        lesser(a.origin.y, b.origin.y)};
    const posn last = {greater(view_last(a).x, view_last(b).x),
                       greater(view_last(a).y, view_last(b).y)};
    return (viewport){first, (size_t)last.x - (size_t)first.x + 1,
                      (size_t)last.y - (size_t)first.y + 1};
}

viewport world_bounds(const cell_list *world) {
    viewport bounds = {0};
    for (size_t i = 0; i < world->length; i++) {
        if (!view_has_cell(bounds, world->items[i])) {
            bounds = view_union(bounds, (viewport){world->items[i], 1, 1});
        }
    }
    return bounds;
}

viewport view_widen(viewport view, size_t margin) {
    const posn offset = {-(int64_t)margin, -(int64_t)margin};
    return (viewport){posn_shift(view.origin, offset), view.width + 2 * margin,
                      view.height + 2 * margin};
}

viewport view_around(posn center, size_t width, size_t height) {
    const posn offset = {-(int64_t)(width / 2), -(int64_t)(height / 2)};
    return (viewport){posn_shift(center, offset), width, height};
}

posn view_center(viewport view) {
    return posn_shift(view.origin, (posn){(int64_t)(view.width / 2),
                                          (int64_t)(view.height / 2)});
}

bool view_has_cell(viewport view, posn cell) {
    /* Unsigned, so that a cell before the origin seems to lie far beyond. */
    return (uint64_t)cell.x - (uint64_t)view.origin.x < view.width &&
           (uint64_t)cell.y - (uint64_t)view.origin.y < view.height;
}

bool view_covers(viewport outer, viewport inner) {
    return inner.width == 0 || (view_has_cell(outer, inner.origin) &&
                                view_has_cell(outer, view_last(inner)));
}
