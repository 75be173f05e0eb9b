/* The first pair is {cell, count}, and the second {other, other_count}. */
#include "support/spec.h"

SPEC(EXAMPLE, the_smaller_x_comes_first) {
    expect_answer("true", .cell = {3, 5}, .count = 7, .other = {8, 4},
                  .other_count = 2);
}

SPEC(EXAMPLE, the_larger_x_does_not_come_first) {
    expect_answer("false", .cell = {8, 4}, .count = 2, .other = {3, 5},
                  .other_count = 7);
}

SPEC(EDGE, y_decides_when_x_is_equal) {
    expect_answer("true", .cell = {2, 1}, .other = {2, 6});
    expect_answer("false", .cell = {2, 6}, .other = {2, 1});
}

SPEC(EDGE, a_cell_does_not_come_before_itself) {
    expect_answer("false", .cell = {4, 4}, .other = {4, 4});
}

SPEC(EDGE, the_counts_play_no_part) {
    for (size_t count = 0; count <= 8; count++) {
        expect_answer("false", .count = count, .other_count = 8 - count);
        expect_answer("true", .count = count, .other = {0, 1},
                      .other_count = 8 - count);
    }
}

SPEC(EDGE, every_two_cells_around_the_origin_are_in_order) {
    const cell_span square = joined(RING, CELLS({0, 0}));
    for (size_t i = 0; i < square.length * square.length; i++) {
        expect_right(.cell = square.items[i / square.length],
                     .other = square.items[i % square.length]);
    }
}

SPEC(EDGE, cells_beyond_32_and_53_bits_are_told_from_their_neighbors) {
    for (size_t i = 0; i < far_places().length; i++) {
        const cell_span block = shifted(BLOCK, far_places().items[i]);
        for (size_t k = 0; k < 16; k++) {
            expect_right(.cell = block.items[k / 4],
                         .other = block.items[k % 4]);
        }
    }
}

SPEC(EDGE, cells_may_lie_a_whole_plane_apart) {
    const cell_span far = far_places();
    for (size_t i = 0; i < far.length * far.length; i++) {
        expect_right(.cell = far.items[i / far.length],
                     .other = far.items[i % far.length]);
    }
}

SPEC(RANDOM, random_pairs_agree_with_the_model) {
    expect_right_at_random(300, 100);
}
