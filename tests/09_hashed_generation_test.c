/* All that step 06 must do, and on top of it, work that grows in line with the
 * number of cells. Each shape below defeats one careless kind of hash. */
#include "subjects/09_hashed_generation_subject.h"
#include "support/generation_spec.h"

static input row(size_t cells) {
    return blinkers(cells, (posn){4, 0});
}

static input column(size_t cells) {
    return blinkers(cells, (posn){0, 4});
}

static input diagonal(size_t cells) {
    return blinkers(cells, (posn){4, 4});
}

static input other_diagonal(size_t cells) {
    return blinkers(cells, (posn){4, -4});
}

static input clusters_across(size_t cells) {
    return blinkers(cells, (posn){BEYOND_32_BITS, 0});
}

static input clusters_down(size_t cells) {
    return blinkers(cells, (posn){0, BEYOND_32_BITS});
}

SPEC(EDGE, the_table_grows_for_a_world_whose_cells_share_no_neighbors) {
    cell_span world = BLINKER;
    for (int64_t i = 1; i <= 150; i++) {
        world = joined(world, CELLS({3 * (i % 12) + 5, 3 * (i / 12)}));
    }
    expect_answer("[(-1,1) (0,1) (1,1)]", .cells = world);
}

SPEC(GROWTH, work_grows_in_line_along_a_row) {
    expect_linear_growth(row);
}

SPEC(GROWTH, work_grows_in_line_along_a_column) {
    expect_linear_growth(column);
}

SPEC(GROWTH, work_grows_in_line_along_a_diagonal) {
    expect_linear_growth(diagonal);
}

SPEC(GROWTH, work_grows_in_line_along_the_other_diagonal) {
    expect_linear_growth(other_diagonal);
}

SPEC(GROWTH, work_grows_in_line_for_clusters_far_apart_in_x) {
    expect_linear_growth(clusters_across);
}

SPEC(GROWTH, work_grows_in_line_for_clusters_far_apart_in_y) {
    expect_linear_growth(clusters_down);
}
