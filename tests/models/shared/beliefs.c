#include "models/shared/shared.h"

bool looks_at(diagnosis belief, size_t index, size_t length) {
    const bool is_first = index == 0;
    const bool is_last = index + 1 == length;
    return !believes(belief, "nothing-added") &&
           !(is_first && believes(belief, "skips-first", "skips-first-cell")) &&
           !(is_last && believes(belief, "skips-last", "skips-last-cell")) &&
           (is_first ||
            !believes(belief, "first-item-only", "first-cell-only")) &&
           (is_last || !believes(belief, "last-cell-only"));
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

life_rule believed_rule(diagnosis belief) {
    static const struct {
        const char *id;
        life_rule rule;
    } mistaken[] = {
        {"born-with-two", {"..OO.....", "..OO....."}},
        {"dies-with-two", {"...O.....", "...O....."}},
        {"dies-with-three", {"...O.....", "..O......"}},
        {"never-born", {".........", "..OO....."}},
        {"never-crowded", {"...O.....", "..OOOOOOO"}},
        {"never-lonely", {"...O.....", "OOOO....."}},
        {"three-or-more", {"...OOOOOO", "..OOOOOOO"}},
        {"states-swapped", {"..OO.....", "...O....."}},
        {"counts-itself", {"...O.....", ".OO......"}},
        {"nothing-dies", {"...O.....", "OOOOOOOOO"}},
        {"live-now", {".........", "OOOOOOOOO"}},
        {"unchanged", {".........", "OOOOOOOOO"}},
        {"unfiltered", {".OOOOOOOO", ".OOOOOOOO"}},
        {"all-live", {"OOOOOOOOO", "OOOOOOOOO"}},
        {"keeps-all", {"OOOOOOOOO", "OOOOOOOOO"}},
        {"all-dead", {".........", "........."}},
        {"always-empty", {".........", "........."}},
        {"fours-lost", {"...O...O.", "..OO..OO."}},
        {"fours-lost-when-live", {"...O.....", "..OO..O.."}},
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
           (is_live ? rule.if_live : rule.if_dead)[neighbors] == 'O';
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
