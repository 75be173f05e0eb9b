/* `count` is how many cells `out` holds before the call. */
#include "models/shared/inputs.h"

/* input.variant */
enum {
    OF_ONE_CELL, /* neighbors(cell, &out) */
    OF_A_WORLD,  /* all_neighbors(cells, &out) */
};

static const diagnosis misconceptions[] = {
    {0},
    {"with-itself", "A cell is counted as its own neighbour. Of the nine cells "
                    "in the square, leave out the middle one."},
    {"sides-only", "The four diagonal neighbours are missing. Cells that touch "
                   "at a corner are neighbours too."},
    {"corners-only",
     "Only the diagonal neighbours are there. The four that share a side with "
     "the cell, where one offset is 0, belong too."},
    {"stops-short", "The row below and the column to the right are missing. "
                    "The offsets must run from -1 up to and including 1."},
    {"offsets-only", "These are the neighbours of (0,0), whatever the cell. "
                     "Each offset must be added to the cell's own x and y."},
    {"transposed", "x and y are swapped."},
    {"no-negatives", "Cells with negative coordinates are left out, but the "
                     "plane has no edge."},
    {"no-duplicates", "Duplicates are dropped. Keep them: how often a cell "
                      "appears is its number of live neighbours."},
    {"first-cell-only",
     "Only the world's first cell has its neighbours in `out`. Every cell must "
     "have its turn before the function returns."},
    {"skips-first-cell", "The world's first cell, at index 0, is skipped."},
    {"skips-last-cell", "The world's last cell is skipped."},
    {"last-cell-only", "Only the last cell's neighbours are in `out`. Those of "
                       "every cell must be added, and stay there."},
    {"twice", "Every neighbour is in `out` twice."},
    {"nothing-added", "Nothing was added to `out`."},
};

static const diagnosis out_overwritten = {
    "out-overwritten", "What `out` already held was lost or moved. This "
                       "step appends: it only adds at the end."};

static cell_span centers(const input *given) {
    return given->variant == OF_ONE_CELL ? (cell_span){&given->cell, 1}
                                         : given->cells;
}

static cell_span already_there(const input *given) {
    return shifted(rectangle(given->count, 1), (posn){90, 90});
}

static void describe(const input *given, text *call) {
    if (given->variant == OF_ONE_CELL) {
        write_cell(call, "neighbors(", given->cell);
    } else {
        write_cells(call, "all_neighbors(", given->cells);
    }
    text_add(call, ", &out)");
    if (given->count > 0) {
        write_cells(call, " where out holds ", already_there(given));
    }
}

static void run(const input *given, answer *got) {
    const cell_span before = already_there(given);
    const cell_list world = lend_cells(given->cells);
    cell_list out = give_cells(before);
    call_begin();
    const bool returned = given->variant == OF_ONE_CELL
                              ? ANSWER(neighbors)(given->cell, &out)
                              : ANSWER(all_neighbors)(&world, &out);
    call_end();
    if (returned && before.length > 0 &&
        (out.length < before.length || out.items == NULL ||
         memcmp(out.items, before.items, before.length * sizeof(posn)) != 0)) {
        got->complaint = &out_overwritten;
    }
    finish_cells(got, returned, &out, &world, given->cells);
}

static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const cell_span from = centers(given);
    const cell_span before = already_there(given);
    /* Octal, so that each digit is one row of the square. */
    const unsigned square = believes(belief, "with-itself")    ? 0777
                            : believes(belief, "sides-only")   ? 0252
                            : believes(belief, "corners-only") ? 0505
                            : believes(belief, "stops-short")  ? 0013
                                                               : 0757;
    const cell_span around = three_by_three(square, (posn){-1, -1});
    posn *const items = arena_new(from.length * around.length, sizeof *items);
    size_t length = 0;
    for (size_t i = 0; i < from.length * around.length; i++) {
        const size_t index = i / around.length;
        const posn center =
            believes(belief, "offsets-only") ? (posn){0, 0} : from.items[index];
        const posn at = posn_shift(center, around.items[i % around.length]);
        const bool is_repeat = believes(belief, "no-duplicates") &&
                               (span_contains(before, at) ||
                                span_contains((cell_span){items, length}, at));
        const bool has_turn = given->variant == OF_ONE_CELL
                                  ? !believes(belief, "nothing-added")
                                  : looks_at(belief, index, from.length);
        items[length] = at;
        length += has_turn && !is_repeat;
    }
    const cell_span added = distorted(belief, (cell_span){items, length});
    answer_cells(expected,
                 joined(before, believes(belief, "twice") ? joined(added, added)
                                                          : added));
}

static input *random_input(size_t size, unsigned variant) {
    if (variant % 2 == OF_ONE_CELL) {
        return NEW_INPUT(.cell = random_near((posn){0, 0}, size));
    }
    return NEW_INPUT(.cells = random_world(size), .variant = OF_A_WORLD);
}

static input *graded_input(size_t size, unsigned variant) {
    input *const made = random_input(size, variant);
    made->cell = random_place();
    made->cells = shifted(made->cells, made->cell);
    return made;
}

static void draw(const input *given, const answer *expected, const answer *got,
                 text *picture) {
    draw_worlds(&(input){.cells = centers(given)}, expected, got, picture);
}

const step_model the_model = {OF_WORLDS,
                              USUAL_PARTS,
                              .draw = draw,
                              .sees_calls = true,
                              .graded_input = graded_input,
                              .guess = guess_unchanged,
                              .between_items = " "};

bool neighbors(posn cell, cell_list *out) {
    trial_see(&the_model, &(input){.cell = cell, .count = out->length});
    const bool returned = ANSWER(neighbors)(cell, out);
    AUDIT_LIST(out);
    return returned;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    trial_see(&the_model, &(input){.variant = OF_A_WORLD,
                                   .cells = span_of(world),
                                   .count = out->length});
    const bool returned = ANSWER(all_neighbors)(world, out);
    AUDIT_LIST(out);
    return returned;
}

SPEC(RANDOM, random_cells_and_worlds_agree_with_the_model) {
    expect_right_at_random(61, 300);
}

static input *large_world(size_t size) {
    return NEW_INPUT(.variant = OF_A_WORLD, .cells = random_world(size));
}

static input *long_out(size_t size) {
    return NEW_INPUT(.count = size);
}

SPEC(LARGE, a_list_may_hold_thousands_of_neighbors) {
    expect_right_when_large(large_world, 520);
    expect_right_when_large(long_out, 5000);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false) {
    /* Each length of `out` makes a different push the one that allocates. */
    for (size_t held = 0; held <= 8; held++) {
        expect_safe_without_memory(.cell = {1, 1}, .count = held);
    }
    expect_safe_without_memory(.variant = OF_A_WORLD, .cells = GLIDER);
}
