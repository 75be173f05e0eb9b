/* `cells` is the world, and the pair is {cell, count}. */
#include "support/spec.h"

SPEC(EXAMPLE, a_dead_cell_with_three_neighbors_is_born) {
    expect_answer("true", .cells = BLINKER, .cell = {1, 1}, .count = 3);
}

SPEC(EXAMPLE, a_dead_cell_with_five_neighbors_stays_dead) {
    expect_answer("false", .cells = GLIDER, .cell = {1, 1}, .count = 5);
}

SPEC(EDGE, a_live_cell_survives_with_two_or_three_only) {
    for (size_t count = 0; count <= 8; count++) {
        expect_answer(count == 2 || count == 3 ? "true" : "false",
                      .cells = BLINKER, .cell = {0, 1}, .count = count);
    }
}

SPEC(EDGE, a_dead_cell_is_born_with_three_only) {
    for (size_t count = 0; count <= 8; count++) {
        expect_answer(count == 3 ? "true" : "false", .cells = BLINKER,
                      .cell = {1, 0}, .count = count);
    }
}

SPEC(EDGE, the_count_is_trusted_even_in_an_empty_world) {
    expect_answer("true", .cells = NO_CELLS, .count = 3);
    expect_answer("false", .cells = NO_CELLS, .count = 2);
}

SPEC(EDGE, a_cell_is_found_wherever_it_stands_in_an_unsorted_world) {
    const cell_span world = CELLS({5, 0}, {-2, 3}, {0, -7}, {-2, -3}, {1, 1});
    for (size_t i = 0; i < world.length; i++) {
        expect_answer("true", .cells = world, .cell = world.items[i],
                      .count = 2);
    }
    expect_answer("true", .cells = CELLS({4, 2}), .cell = {4, 2}, .count = 2);
}

SPEC(EDGE, cells_beyond_32_and_53_bits_are_told_apart) {
    expect_answer("false",
                  .cells = CELLS({BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS}),
                  .count = 2);
    for (size_t i = 0; i < far_places().length; i++) {
        const cell_span block = shifted(BLOCK, far_places().items[i]);
        for (size_t k = 0; k < block.length; k++) {
            expect_right(.cells = {block.items, 1}, .cell = block.items[k],
                         .count = 2);
        }
    }
}

SPEC(EDGE, the_center_of_every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        const cell_span world = three_by_three(bits);
        expect_right(.cells = world, .cell = {1, 1},
                     .count =
                         world.length - span_contains(world, (posn){1, 1}));
    }
}

SPEC(RANDOM, random_worlds_agree_with_the_model) {
    expect_right_at_random(300, 150);
}
