#include "subjects/00_neighbors_subject.h"
#include "support/spec.h"

SPEC(EXAMPLE, a_cell_has_eight_neighbors) {
    expect_answer("[(0,0) (0,1) (0,2) (1,0) (1,2) (2,0) (2,1) (2,2)]",
                  .cell = {1, 1});
}

SPEC(EXAMPLE, the_neighbors_of_the_origin_include_negative_cells) {
    expect_answer("[(-1,-1) (-1,0) (-1,1) (0,-1) (0,1) (1,-1) (1,0) (1,1)]",
                  .cell = {0, 0});
}

SPEC(EDGE, x_and_y_stay_apart) {
    expect_right(.cell = {1, 0});
    expect_right(.cell = {-3, 7});
}

SPEC(EDGE, a_cell_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < far_places().length; i++) {
        expect_right(.cell = far_places().items[i]);
    }
}

SPEC(EDGE, an_empty_world_has_no_neighbors) {
    expect_answer("[]", .variant = OF_A_WORLD, .cells = NO_CELLS);
}

SPEC(EDGE, a_world_of_one_cell_has_its_eight) {
    expect_right(.variant = OF_A_WORLD, .cells = CELLS({2, -5}));
}

SPEC(EDGE, a_neighbor_of_two_cells_is_listed_twice) {
    expect_right(.variant = OF_A_WORLD, .cells = CELLS({0, 0}, {2, 0}));
    expect_right(.variant = OF_A_WORLD, .cells = BLINKER);
}

SPEC(EDGE, neighbors_appends_to_what_out_holds) {
    expect_right(.cell = {1, 1}, .count = 1);
    expect_right(.cell = {90, 91}, .count = 5);
}

SPEC(EDGE, all_neighbors_appends_to_what_out_holds) {
    expect_right(.variant = OF_A_WORLD, .cells = NO_CELLS, .count = 2);
    expect_right(.variant = OF_A_WORLD, .cells = GLIDER, .count = 3);
}

SPEC(EDGE, a_world_may_be_unsorted_and_spread_over_the_plane) {
    expect_right(.variant = OF_A_WORLD, .cells = shuffled(far_places()));
}

SPEC(EDGE, every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        expect_right(.variant = OF_A_WORLD, .cells = three_by_three(bits));
    }
}

SPEC(RANDOM, random_cells_and_worlds_agree_with_the_model) {
    expect_right_at_random(61, 300);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false) {
    /* Each length of `out` makes a different push the one that allocates. */
    for (size_t held = 0; held <= 8; held++) {
        expect_safe_without_memory(.cell = {1, 1}, .count = held);
    }
    expect_safe_without_memory(.variant = OF_A_WORLD, .cells = GLIDER);
}
