/* `cells` is the world, and the pair is {cell, count}. */
#include "models/shared/inputs.h"

static const diagnosis misconceptions[] = {
    {0},
    {"live-now", "It says whether the cell is live now. The question is "
                 "whether it lives in the next generation."},
    {"recounts", "The neighbours are counted again from the world. Take "
                 "pair.count as it is."},
    {"transposed",
     "x and y are swapped when the cell is looked up in the world."},
    {"first-cell-only", "A cell counts as live only if it is the world's "
                        "first. It can be anywhere in the list."},
    {"last-cell-only", "Only the world's last cell decides whether the cell is "
                       "live. It can be anywhere in the list."},
    {"nothing-dies", "A live cell survives with any count, but only two or "
                     "three keep it alive."},
    {"all-dead", "The answer is always false."},
    {"all-live", "The answer is always true."},
    RULE_MISCONCEPTIONS,
};

static void describe(const input *given, text *call) {
    write_cells(call, "alive(", given->cells);
    write_cell(call, ", {", given->cell);
    text_addf(call, ", %zu})", given->count);
}

static void run(const input *given, answer *got) {
    const cell_list world = lend_cells(given->cells);
    const posn *const cell = arena_copy(&given->cell, 1, sizeof *cell);
    call_begin();
    const bool lives = ANSWER(alive)(&world, (count_pair){cell, given->count});
    call_end();
    answer_bool(got, lives);
    check_cells_unchanged(got, &world, given->cells);
    check_unchanged(got, cell, &given->cell, sizeof *cell);
}

static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const posn cell = distorted(belief, (cell_span){&given->cell, 1}).items[0];
    bool is_live = false;
    const bool recounts = believes(belief, "recounts");
    size_t count = recounts ? 0 : given->count;
    for (size_t i = 0; i < given->cells.length; i++) {
        const posn at = given->cells.items[i];
        is_live |=
            posn_equal(at, cell) && looks_at(belief, i, given->cells.length);
        count += recounts &&
                 span_contains(RING, (posn){at.x - cell.x, at.y - cell.y});
    }
    answer_bool(expected, model_lives(believed_rule(belief), is_live, count));
}

static input *random_input(size_t size, unsigned variant) {
    (void)variant;
    input *const made = NEW_INPUT(.cells = random_world(size));
    made->cell = made->cells.items[random_below(size)];
    made->cell = random_near(made->cell, random_below(2));
    made->count = random_below(2) == 0 ? 2 + random_below(2) : random_below(9);
    return made;
}

/* In turn, so that half of the cells are live now and half will be. */
static input *graded_input(size_t size, unsigned variant) {
    static const size_t counts[] = {3, 2, 0, 3, 2, 1, 3, 2, 4, 3,
                                    2, 5, 3, 2, 6, 3, 2, 7, 3, 8};
    input *const made =
        NEW_INPUT(.cells = random_world(size + 1),
                  .count = counts[variant / 2 % COUNT_OF(counts)]);
    const size_t last = made->cells.length - 1;
    const bool is_live = variant % 2 == 0;
    made->cell = made->cells.items[is_live ? random_below(last) : last];
    made->cells.length = last;
    return made;
}

const step_model the_model = {OF_WORLDS,
                              USUAL_PARTS,
                              .sees_calls = true,
                              .graded_input = graded_input,
                              .guess = guess_first,
                              .ideas = "live-now recounts"};

bool alive(const cell_list *world, count_pair pair) {
    trial_see(&the_model, &(input){.cells = span_of(world),
                                   .cell = pair_cell(pair),
                                   .count = pair.count});
    return ANSWER(alive)(world, pair);
}

SPEC(RANDOM, random_worlds_agree_with_the_model) {
    expect_right_at_random(300, 150);
}

static input *last_of_many(size_t size) {
    const cell_span world = random_world(size);
    return NEW_INPUT(.cells = world, .cell = world.items[size - 1], .count = 2);
}

SPEC(LARGE, a_world_may_hold_thousands_of_cells) {
    expect_right_when_large(last_of_many, 5001);
}
