/* The specification of one generation of Life. The suites of steps 06 and 09
 * both include it, because their contracts agree. `cells` is the world. */
#ifndef SUPPORT_GENERATION_SPEC_H
#define SUPPORT_GENERATION_SPEC_H

#include "support/model.h"
#include "support/spec.h"

SPEC(EXAMPLE, the_blinker_turns_on_its_side) {
    expect_answer("[(-1,1) (0,1) (1,1)]", .cells = BLINKER);
}

SPEC(EXAMPLE, the_blinker_turns_back) {
    expect_answer("[(0,0) (0,1) (0,2)]",
                  .cells = CELLS({-1, 1}, {0, 1}, {1, 1}));
}

SPEC(EXAMPLE, a_blinker_elsewhere_turns_about_its_middle) {
    expect_answer("[(0,1) (1,1) (2,1)]",
                  .cells = CELLS({1, 0}, {1, 1}, {1, 2}));
}

SPEC(EXAMPLE, the_glider_moves_by_one_and_one_in_four_generations) {
    cell_span world = GLIDER;
    for (int generation = 1; generation < 4; generation++) {
        expect_right(.cells = world);
        world = model_next(world, CONWAY);
    }
    expect_answer("[(1,3) (2,1) (2,3) (3,2) (3,3)]", .cells = world);
}

SPEC(EDGE, an_empty_world_stays_empty) {
    expect_answer("[]", .cells = NO_CELLS);
}

SPEC(EDGE, one_cell_dies_and_so_do_two) {
    expect_answer("[]", .cells = CELLS({0, 0}));
    expect_answer("[]", .cells = CELLS({-5, -5}, {-5, -4}));
}

SPEC(EDGE, the_block_stays_as_it_is_in_any_order) {
    expect_answer("[(0,0) (0,1) (1,0) (1,1)]", .cells = BLOCK);
    expect_answer("[(0,0) (0,1) (1,0) (1,1)]",
                  .cells = CELLS({1, 1}, {0, 0}, {1, 0}, {0, 1}));
}

SPEC(EDGE, every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        expect_right(.cells = three_by_three(bits));
    }
}

SPEC(EDGE, a_world_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < far_places().length; i++) {
        expect_right(.cells = shifted(GLIDER, far_places().items[i]));
    }
}

SPEC(EDGE, patterns_far_apart_do_not_touch) {
    const cell_span far = CELLS({BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS},
                                {FARTHEST - 9, -FARTHEST});
    for (size_t i = 0; i < far.length; i++) {
        expect_right(.cells = joined(BLINKER, shifted(BLINKER, far.items[i])));
    }
}

SPEC(EDGE, a_long_line_grows_to_hundreds_of_cells) {
    cell_span line = NO_CELLS;
    for (int64_t x = 0; x < 90; x++) {
        line = joined(line, CELLS({x, 0}));
    }
    expect_right(.cells = line);
}

SPEC(RANDOM, random_worlds_agree_with_the_model) {
    expect_right_at_random(24, 130);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false_and_leaks_nothing) {
    expect_safe_without_memory(.cells = BLINKER);
    expect_safe_without_memory(.cells = NO_CELLS);
    expect_safe_without_memory(.cells = RING);
    expect_safe_without_memory(.cells = random_world(24));
}

#endif
