/* `cells` is the world. */
#include "support/model.h"
#include "support/spec.h"

SPEC(EXAMPLE, four_cells_of_the_ring_survive_and_four_are_born) {
    expect_answer("[(-2,0): 3, (-1,-1): 2, (-1,1): 2, (0,-2): 3, (0,2): 3, "
                  "(1,-1): 2, (1,1): 2, (2,0): 3]",
                  .cells = RING, .pairs = model_counts(RING));
}

SPEC(EDGE, no_pairs_give_no_pairs) {
    expect_answer("[]", .cells = NO_CELLS);
    expect_answer("[]", .cells = BLINKER);
}

SPEC(EDGE, a_cell_can_be_born_into_an_empty_world) {
    expect_answer("[(1,2): 3]", .cells = NO_CELLS, .pairs = PAIRS({{1, 2}, 3}));
}

SPEC(EDGE, every_count_is_right_for_a_live_and_a_dead_cell) {
    for (size_t count = 0; count <= 8; count++) {
        expect_right(.cells = BLINKER, .pairs = PAIRS({{0, 1}, count}));
        expect_right(.cells = BLINKER, .pairs = PAIRS({{1, 0}, count}));
    }
}

SPEC(EDGE, the_first_and_the_last_pair_can_be_kept_or_dropped) {
    expect_answer("[(1,0): 3, (3,0): 3]",
                  .pairs = PAIRS({{1, 0}, 3}, {{2, 0}, 1}, {{3, 0}, 3}));
    expect_answer("[(2,0): 3]",
                  .pairs = PAIRS({{1, 0}, 4}, {{2, 0}, 3}, {{3, 0}, 4}));
}

SPEC(EDGE, the_pairs_keep_their_order) {
    expect_answer(
        "[(5,0): 3, (-4,1): 2, (0,0): 3]", .cells = CELLS({9, 9}, {-4, 1}),
        .pairs = PAIRS({{5, 0}, 3}, {{7, 7}, 2}, {{-4, 1}, 2}, {{0, 0}, 3}));
}

SPEC(EDGE, cells_beyond_32_and_53_bits_are_told_apart) {
    expect_answer("[]",
                  .cells = CELLS({BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS}),
                  .pairs = PAIRS({{0, 0}, 2}));
    for (size_t i = 0; i < far_places().length; i++) {
        const cell_span world = shifted(GLIDER, far_places().items[i]);
        expect_right(.cells = world, .pairs = model_counts(world));
    }
}

SPEC(EDGE, every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        const cell_span world = three_by_three(bits);
        expect_right(.cells = world, .pairs = model_counts(world));
    }
}

SPEC(RANDOM, random_worlds_and_pairs_agree_with_the_model) {
    expect_right_at_random(80, 400);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false) {
    expect_safe_without_memory(.pairs = PAIRS({{0, 0}, 3}));
    expect_safe_without_memory(.cells = BLINKER, .pairs = PAIRS({{0, 1}, 2}));
    expect_safe_without_memory(.cells = RING, .pairs = model_counts(RING));
}
