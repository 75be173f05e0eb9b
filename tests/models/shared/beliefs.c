#include "models/shared/shared.h"

bool believes(diagnosis belief, const char *id) {
    return belief.id != NULL && strcmp(belief.id, id) == 0;
}

bool looks_at(diagnosis belief, size_t index, size_t length) {
    if (believes(belief, "skips-first") ||
        believes(belief, "skips-first-cell")) {
        return index > 0;
    }
    if (believes(belief, "skips-last") || believes(belief, "skips-last-cell")) {
        return index + 1 < length;
    }
    if (believes(belief, "first-item-only") ||
        believes(belief, "first-cell-only")) {
        return index == 0;
    }
    return believes(belief, "last-cell-only")
               ? index + 1 == length
               : !believes(belief, "nothing-added");
}

cell_span distorted(diagnosis belief, cell_span cells) {
    const bool transposes = believes(belief, "transposed");
    const bool has_edge = believes(belief, "no-negatives");
    posn *const items = arena_new(cells.length, sizeof *items);
    size_t length = 0;
    for (size_t i = 0; i < cells.length; i++) {
        const posn at = cells.items[i];
        if (!has_edge || (at.x >= 0 && at.y >= 0)) {
            items[length++] = transposes ? (posn){at.y, at.x} : at;
        }
    }
    return (cell_span){items, length};
}

#define FROM(neighbors) (WITH(9) - WITH(neighbors))

life_rule believed_rule(diagnosis belief) {
    static const struct {
        const char *id;
        life_rule rule;
    } mistaken[] = {
        {"born-with-two", {WITH(2) | WITH(3), WITH(2) | WITH(3)}},
        {"dies-with-two", {WITH(3), WITH(3)}},
        {"dies-with-three", {WITH(3), WITH(2)}},
        {"never-born", {0, WITH(2) | WITH(3)}},
        {"never-crowded", {WITH(3), FROM(2)}},
        {"never-lonely", {WITH(3), FROM(0) - FROM(4)}},
        {"three-or-more", {FROM(3), FROM(2)}},
        {"states-swapped", {WITH(2) | WITH(3), WITH(3)}},
        {"counts-itself", {WITH(3), WITH(1) | WITH(2)}},
        {"nothing-dies", {WITH(3), FROM(0)}},
        {"live-now", {0, FROM(0)}},
        {"unchanged", {0, FROM(0)}},
        {"unfiltered", {FROM(1), FROM(1)}},
        {"all-live", {FROM(0), FROM(0)}},
        {"keeps-all", {FROM(0), FROM(0)}},
        {"all-dead", {0, 0}},
        {"always-empty", {0, 0}},
        {"fours-lost",
         {WITH(3) | WITH(7), WITH(2) | WITH(3) | WITH(6) | WITH(7)}},
        {"fours-lost-when-live", {WITH(3), WITH(2) | WITH(3) | WITH(6)}},
    };
    for (size_t i = 0; belief.id != NULL && i < COUNT_OF(mistaken); i++) {
        if (believes(belief, mistaken[i].id)) {
            return mistaken[i].rule;
        }
    }
    return CONWAY;
}

bool model_lives(life_rule rule, bool is_live, size_t neighbors) {
    return neighbors <= 8 &&
           ((is_live ? rule.survives : rule.born) & WITH(neighbors)) != 0;
}

counted_span model_counts(cell_span world) {
    posn *const squares = arena_new(9 * world.length, sizeof *squares);
    for (size_t i = 0; i < 9 * world.length; i++) {
        const posn cell = world.items[i / 9];
        squares[i] = (posn){cell.x + (int64_t)(i % 9 / 3) - 1,
                            cell.y + (int64_t)(i % 3) - 1};
    }
    const counted_span runs =
        runs_in(sorted((cell_span){squares, 9 * world.length}));
    counted_cell *const items =
        arena_copy(runs.items, runs.length, sizeof *items);
    for (size_t i = 0; i < runs.length; i++) {
        items[i].count -= span_contains(world, items[i].cell); /* itself */
    }
    return (counted_span){items, runs.length};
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
