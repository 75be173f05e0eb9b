/* The whole model of a step that computes a generation, with `cells` as the
 * world. The file that includes it has named the step's function GENERATION. */
#include "models/shared/inputs.h"

#define QUOTED(name) #name
#define NAME_OF(function) QUOTED(function)
#define THE_ANSWER ((step_fn)answer_function(NAME_OF(GENERATION)))

/* input.variant */
enum {
    ANY_WORLD,
    MANY_BLINKERS, /* all upright, so the answer is known however many */
};

static const diagnosis misconceptions[] = {
    {0},
    {"unchanged",
     "The world comes back unchanged, as if the rule were never applied."},
    {"unfiltered",
     "Every cell that touches a live one is kept, whatever its count."},
    {"transposed", "x and y are swapped in the result."},
    {"old-cells-kept", "The old world's cells are in the result as well. The "
                       "next world holds only the cells that the rule picks."},
    {"once-per-neighbor", "Duplicates are kept: each cell appears once for "
                          "each of its neighbours, but a world lists it once."},
    {"nothing-dies", "No cell ever dies. The next world must start empty, and "
                     "hold only the cells that the rule picks."},
    {"no-negatives", "Cells with negative coordinates are left out, but the "
                     "plane has no edge."},
    {"always-empty", "The result is always empty."},
    RULE_MISCONCEPTIONS,
};

static void describe(const input *given, text *call) {
    /* No report has room for more, and callgrind makes writing dear. */
    const size_t shown = given->cells.length < 200 ? given->cells.length : 200;
    write_cells(call, NAME_OF(GENERATION) "(",
                (cell_span){given->cells.items, shown});
    text_add(call, ", &out)");
}

static void run(const input *given, answer *got) {
    const step_fn step = THE_ANSWER;
    const cell_list world = lend_cells(given->cells);
    cell_list out = {0};
    call_begin();
    const bool returned = step(&world, &out);
    call_end();
    finish_cells(got, returned, &out, &world, given->cells);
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

static cell_span turned(cell_span blinkers) {
    posn *const items = arena_new(blinkers.length, sizeof *items);
    for (size_t i = 0; i < blinkers.length; i++) {
        const int64_t from_middle = (int64_t)(i % 3) - 1;
        items[i] =
            posn_shift(blinkers.items[i], (posn){from_middle, -from_middle});
    }
    return (cell_span){items, blinkers.length};
}

static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const cell_span world = given->cells;
    const bool is_known = given->variant == MANY_BLINKERS;
    cell_span next =
        is_known ? turned(world)
                 : distorted(belief, model_next(world, believed_rule(belief)));
    if (!is_known && believes(belief, "old-cells-kept")) {
        next = joined(world, next);
    } else if (!is_known && believes(belief, "once-per-neighbor")) {
        next = once_per_neighbor(world, next);
    }
    answer_cells(expected, next);
}

static input *random_input(size_t size, unsigned variant) {
    (void)variant;
    return NEW_INPUT(.cells = random_world(size));
}

static input *graded_input(size_t size, unsigned variant) {
    (void)variant;
    const cell_span world = random_world(size + 2);
    return NEW_INPUT(.cells = shifted(world, random_place()));
}

static bool has_birth(const step_model *step, const input *given) {
    const cell_span next = model_next(given->cells, CONWAY);
    bool found = false;
    for (size_t i = 0; !found && i < next.length; i++) {
        text cell = {0};
        write_cell(&cell, "", next.items[i]);
        found = !span_contains(given->cells, next.items[i]) &&
                answer_has(step, given, cell.chars);
        text_free(&cell);
    }
    return found;
}

/* In both worlds (0,1) survives, and some cell is born. */
static const diagnosis *find_cause(const step_model *step,
                                   const input *smallest) {
    static const diagnosis no_births = {
        "no-births", "No cell is born, in any world that was tried. The dead "
                     "cells around the live ones need a look too."};
    const input worlds[] = {{.cells = BLINKER},
                            {.cells = CELLS({0, 0}, {0, 1}, {1, 0})}};
    bool is_barren = true;
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        is_barren &= answer_has(step, &worlds[i], "(0,1)") &&
                     !has_birth(step, &worlds[i]);
    }
    return is_barren && !has_birth(step, smallest)
               ? &no_births
               : blame_place(step, smallest);
}

const step_model the_model = {
    LIFE_INPUT(is_a_world, GENERATION_MEASURE, find_cause),
    USUAL_PARTS,
    .draw = draw_worlds,
    .sees_calls = true,
    .graded_input = graded_input,
    .guess = guess_unchanged,
    .ideas = "never-born unfiltered old-cells-kept nothing-dies",
    .between_items = " "};

bool GENERATION(const cell_list *world, cell_list *out) {
    trial_see(&the_model, &(input){.cells = span_of(world)});
    const bool returned = THE_ANSWER(world, out);
    AUDIT_LIST(out);
    return returned;
}

SPEC(RANDOM, random_worlds_agree_with_the_model) {
    expect_right_at_random(24, 130);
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

SPEC(LARGE, a_world_may_be_of_any_size) {
    expect_right_when_large(long_line, 260);
    expect_right_when_large(full_square, 130);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false_and_leaks_nothing) {
    const cell_span worlds[] = {BLINKER, NO_CELLS, RING, random_world(24)};
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        expect_safe_without_memory(.cells = worlds[i]);
    }
}
