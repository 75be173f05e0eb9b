#include "models/shared/grid.h"

#include "models/shared/worlds.h"

#include <stdlib.h>

#define ANY_COUNT 0x1ffU

bool model_lives(life_rule rule, bool is_live, size_t neighbors) {
    return neighbors <= 8 &&
           ((is_live ? rule.survives : rule.born) & WITH(neighbors)) != 0;
}

life_rule mistaken_rule(size_t misconception) {
    const unsigned two_or_three = WITH(2) | WITH(3);
    const unsigned under_two = WITH(0) | WITH(1);
    const life_rule rules[RULE_MISCONCEPTION_COUNT] = {
        CONWAY,
        [BORN_WITH_TWO] = {two_or_three, two_or_three},
        [DIES_WITH_TWO] = {WITH(3), WITH(3)},
        [DIES_WITH_THREE] = {WITH(3), WITH(2)},
        [NEVER_BORN] = {0, two_or_three},
        [NEVER_CROWDED] = {WITH(3), ANY_COUNT - under_two},
        [NEVER_LONELY] = {WITH(3), under_two | two_or_three},
        [THREE_OR_MORE] = {ANY_COUNT - under_two - WITH(2),
                           ANY_COUNT - under_two},
        [STATES_SWAPPED] = {two_or_three, WITH(3)},
        [COUNTS_ITSELF] = {WITH(3), WITH(1) | WITH(2)},
    };
    return rules[misconception < RULE_MISCONCEPTION_COUNT ? misconception : 0];
}

/* The columns, or the rows, in which anything can happen. Leaving out the
 * others keeps the grid small when cells are far apart. */
typedef struct {
    int64_t *lines;
    size_t length;
} axis;

static int compare_lines(const void *a, const void *b) {
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static axis axis_of(cell_span world, bool is_y) {
    const size_t total = 3 * world.length;
    axis made = {arena_new(total, sizeof(int64_t)), 0};
    for (size_t i = 0; i < total; i++) {
        const posn cell = world.items[i / 3];
        made.lines[i] = (is_y ? cell.y : cell.x) + (int64_t)(i % 3) - 1;
    }
    qsort(made.lines, total, sizeof(int64_t), compare_lines);
    for (size_t i = 0; i < total; i++) {
        if (i == 0 || made.lines[i] != made.lines[made.length - 1]) {
            made.lines[made.length++] = made.lines[i];
        }
    }
    return made;
}

static size_t index_on(axis along, int64_t line) {
    const int64_t *const found =
        bsearch(&line, along.lines, along.length, sizeof line, compare_lines);
    return (size_t)(found - along.lines);
}

counted_span model_counts(cell_span world) {
    if (world.length == 0) {
        return (counted_span){0};
    }
    /* A square holds its count, and LIVE above that. */
    enum { LIVE = 16 };
    static const unsigned char stamp[3][3] = {
        {1, 1, 1}, {1, LIVE, 1}, {1, 1, 1}};
    const axis columns = axis_of(world, false);
    const axis rows = axis_of(world, true);
    unsigned char *const grid = arena_new(columns.length * rows.length, 1);
    for (size_t i = 0; i < world.length; i++) {
        const size_t left = index_on(columns, world.items[i].x - 1);
        const size_t top = index_on(rows, world.items[i].y - 1);
        for (size_t k = 0; k < 9; k++) {
            grid[(left + k / 3) * rows.length + top + k % 3] +=
                stamp[k / 3][k % 3];
        }
    }

    counted_cell *const items = arena_new(9 * world.length, sizeof *items);
    size_t length = 0;
    for (size_t i = 0; i < columns.length * rows.length; i++) {
        if (grid[i] != 0) {
            const posn cell = {columns.lines[i / rows.length],
                               rows.lines[i % rows.length]};
            items[length++] = (counted_cell){cell, grid[i] % LIVE};
        }
    }
    return (counted_span){items, length};
}

cell_span model_next(cell_span world, life_rule rule) {
    const counted_span counts = model_counts(world);
    posn *const items = arena_new(counts.length, sizeof *items);
    size_t length = 0;
    for (size_t i = 0; i < counts.length; i++) {
        const counted_cell at = counts.items[i];
        if (model_lives(rule, span_contains(world, at.cell), at.count)) {
            items[length++] = at.cell;
        }
    }
    return (cell_span){items, length};
}
