#include "models/shared/generation.h"

#include "models/shared/worlds.h"

const diagnosis generation_misconceptions[GENERATION_MISCONCEPTION_COUNT] = {
    RULE_MISCONCEPTIONS,
    [UNCHANGED] =
        {"unchanged",
         "The world comes back unchanged, as if the rule were never applied."},
    [UNFILTERED] =
        {"unfiltered",
         "Every cell that touches a live one is kept, whatever its count."},
    [TRANSPOSED] = {"transposed", "x and y are swapped in the result."},
    [OLD_CELLS_KEPT] = {"old-cells-kept",
                        "The old world's cells are in the result as well. The "
                        "next world holds only the cells that the rule picks."},
    [ONCE_PER_NEIGHBOR] =
        {"once-per-neighbor",
         "Duplicates are kept: each cell appears once for "
         "each of its neighbours, but a world lists it once."},
    [NOTHING_DIES] = {"nothing-dies",
                      "No cell ever dies. The next world must start empty, and "
                      "hold only the cells that the rule picks."},
    [NO_NEGATIVES] = {"no-negatives",
                      "Cells with negative coordinates are left out, but the "
                      "plane has no edge."},
    [ALWAYS_EMPTY] = {"always-empty", "The result is always empty."},
};

void generation_describe(const char *function, const input *given, text *call) {
    text_addf(call, "%s(", function);
    write_cells(call, given->cells);
    text_add(call, ", &out)");
}

void generation_run(step_fn step, const input *given, answer *got) {
    const cell_list world = lend_cells(given->cells);
    cell_list out = {0};
    call_begin();
    const bool returned = step(&world, &out);
    call_end();
    if (answer_filled(got, returned, out.items, out.length)) {
        answer_cells(got, (cell_span){out.items, out.length});
    }
    check_cells_unchanged(got, &world, given->cells);
    if (check_not_shared(got, out.items, cells_as_slice(&world))) {
        AUDIT_LIST(&out);
        cell_list_free(&out);
    }
}

static cell_span once_per_neighbor(cell_span world, cell_span next) {
    const counted_span counts = model_counts(world);
    posn *const items = arena_new(3 * next.length, sizeof *items);
    size_t length = 0;
    for (size_t i = 0; i < counts.length; i++) {
        const counted_cell at = counts.items[i];
        for (size_t k = 0; k < at.count && span_contains(next, at.cell); k++) {
            items[length++] = at.cell;
        }
    }
    return (cell_span){items, length};
}

static cell_span transposed(cell_span cells) {
    posn *const items = arena_new(cells.length, sizeof *items);
    for (size_t i = 0; i < cells.length; i++) {
        items[i] = (posn){cells.items[i].y, cells.items[i].x};
    }
    return (cell_span){items, cells.length};
}

static cell_span without_negatives(cell_span cells) {
    posn *const items = arena_new(cells.length, sizeof *items);
    size_t length = 0;
    for (size_t i = 0; i < cells.length; i++) {
        if (cells.items[i].x >= 0 && cells.items[i].y >= 0) {
            items[length++] = cells.items[i];
        }
    }
    return (cell_span){items, length};
}

static cell_span mistaken_next(cell_span world, size_t misconception) {
    const unsigned any_but_none = 0x1feU;
    const cell_span next = model_next(world, mistaken_rule(misconception));
    switch (misconception) {
    case UNCHANGED:
        return world;
    case UNFILTERED:
        return model_next(world, (life_rule){any_but_none, any_but_none});
    case TRANSPOSED:
        return transposed(next);
    case OLD_CELLS_KEPT:
        return joined(world, next);
    case ONCE_PER_NEIGHBOR:
        return once_per_neighbor(world, next);
    case ALWAYS_EMPTY:
        return NO_CELLS;
    case NOTHING_DIES:
        return model_next(world, (life_rule){WITH(3), WITH(0) | any_but_none});
    case NO_NEGATIVES:
        return without_negatives(next);
    default:
        return next;
    }
}

void generation_model(const input *given, size_t misconception,
                      answer *expected) {
    answer_cells(expected, mistaken_next(given->cells, misconception));
}

input *generation_random_input(size_t size, unsigned variant) {
    (void)variant;
    return NEW_INPUT(.cells = random_world(size));
}

input *generation_graded_input(size_t size, unsigned variant) {
    (void)variant;
    const cell_span world = random_world(size + 2);
    return NEW_INPUT(.cells = shifted(world, random_place()));
}

/* It becomes three cells thick, so the result is the long list. */
static input *long_line(size_t size) {
    return NEW_INPUT(.cells = rectangle(within_reach(size) / 3 + 3, 1));
}

/* Of all the worlds of its size, it has the fewest neighbours to count. */
static input *full_square(size_t size) {
    size_t side = 1;
    while (side * side < within_reach(size)) {
        side++;
    }
    return NEW_INPUT(.cells = rectangle(side, side));
}

void generation_try_large(const step_model *step) {
    trial_large(step, long_line, 260);
    trial_large(step, full_square, 130);
}

void generation_try_without_memory(const step_model *step) {
    const cell_span worlds[] = {BLINKER, NO_CELLS, RING, random_world(24)};
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        trial_fail_allocations(step, &(input){.cells = worlds[i]});
    }
}
