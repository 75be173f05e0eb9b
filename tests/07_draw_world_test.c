/* `cells` is the world, and the view is {cell, width, height}. */
#include "support/spec.h"

SPEC(EXAMPLE, the_glider_fills_a_view_of_three_by_three) {
    expect_answer("\".O.\\n..O\\nOOO\\n\\0\"", .cells = GLIDER, .width = 3,
                  .height = 3);
}

SPEC(EXAMPLE, the_origin_is_the_top_left_cell) {
    expect_answer("\".O..\\n.O..\\n\\0\"", .cells = BLINKER, .cell = {-1, 1},
                  .width = 4, .height = 2);
}

SPEC(EDGE, an_empty_world_is_all_dots) {
    expect_answer("\"..\\n..\\n..\\n\\0\"", .cells = NO_CELLS, .width = 2,
                  .height = 3);
}

SPEC(EDGE, a_view_of_one_cell_shows_that_cell) {
    expect_answer("\"O\\n\\0\"", .cells = CELLS({-3, 8}), .cell = {-3, 8},
                  .width = 1, .height = 1);
}

SPEC(EDGE, a_view_may_have_no_lines_or_no_columns) {
    expect_answer("\"\\0\"", .cells = BLOCK, .width = 3, .height = 0);
    expect_answer("\"\\n\\n\\0\"", .cells = BLOCK, .width = 0, .height = 2);
    expect_answer("\"\\0\"", .cells = BLOCK);
}

SPEC(EDGE, each_cell_in_and_around_the_view_is_drawn_or_left_out) {
    for (int64_t i = 0; i < 7 * 6; i++) {
        expect_right(.cells = CELLS({i % 7 - 2, i / 7 - 2}), .width = 3,
                     .height = 2);
    }
}

SPEC(EDGE, a_view_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < far_places().length; i++) {
        const posn place = far_places().items[i];
        expect_right(.cells = shuffled(shifted(GLIDER, place)), .cell = place,
                     .width = 4, .height = 3);
    }
}

SPEC(EDGE, cells_far_outside_do_not_wrap_into_the_view) {
    expect_right(.cells = CELLS({BEYOND_32_BITS, 0}, {1, -BEYOND_32_BITS}),
                 .width = 2, .height = 2);
    expect_right(.cells = far_places(), .cell = {-FARTHEST, -FARTHEST},
                 .width = 3, .height = 3);
}

SPEC(EDGE, every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        expect_right(.cells = three_by_three(bits), .width = 3, .height = 3);
    }
}

SPEC(RANDOM, random_worlds_and_views_agree_with_the_model) {
    expect_right_at_random(150, 120);
}

SPEC(EDGE, a_view_may_be_larger_than_a_terminal) {
    expect_right(.cells = CELLS({1099, 2}, {0, 0}), .width = 1100, .height = 3);
    expect_right(.cells = CELLS({2, 299}, {0, 0}), .width = 3, .height = 300);
}

SPEC(EDGE, a_world_may_hold_hundreds_of_cells) {
    expect_right(.cells = random_world(300), .cell = {-10, -10}, .width = 20,
                 .height = 20);
}
