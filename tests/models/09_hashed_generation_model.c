#include "models/shared/inputs.h"

SPEC(EDGE, the_table_grows_for_a_world_whose_cells_share_no_neighbors) {
    posn cells[3 + 150] = {{0, 0}, {0, 1}, {0, 2}}; /* and 150 lone cells */
    for (int64_t i = 1; i <= 150; i++) {
        cells[2 + i] = (posn){3 * (i % 12) + 5, 3 * (i / 12)};
    }
    expect_right(.cells = {cells, COUNT_OF(cells)});
}

/* The model, and the tests that step 06 has too. */
#define GENERATION hashed_generation
#define GENERATION_MEASURE measure_cells
#include "models/shared/generation.h"

#define BEYOND_32_BITS (INT64_C(1) << 32)

/* Up to this size the model copes, and a wrong answer can be shrunk. */
#define MODEL_CELLS 100

/* About `cells` cells of upright blinkers, each `stride` on from the last. */
static input *blinkers(size_t cells, posn stride) {
    const size_t length = cells / 3 * 3;
    posn *const items = arena_new(length, sizeof *items);
    for (size_t i = 0; i < length; i++) {
        const int64_t nth = (int64_t)(i / 3);
        items[i] = (posn){nth * stride.x, nth * stride.y + (int64_t)(i % 3)};
    }
    return NEW_INPUT(.cells = {items, length}, .variant = length > MODEL_CELLS
                                                              ? MANY_BLINKERS
                                                              : ANY_WORLD);
}

#define GROWTH_OF_BLINKERS(name, across, down)                                 \
    static input *name##_world(size_t cells) {                                 \
        return blinkers(cells, (posn){across, down});                          \
    }                                                                          \
    SPEC(GROWTH, work_grows_in_line_##name) {                                  \
        expect_linear_growth(name##_world);                                    \
    }

/* Each shape defeats one careless kind of hash. */
GROWTH_OF_BLINKERS(along_a_row, 4, 0)
GROWTH_OF_BLINKERS(along_a_column, 0, 4)
GROWTH_OF_BLINKERS(along_a_diagonal, 4, 4)
GROWTH_OF_BLINKERS(along_the_other_diagonal, 4, -4)
GROWTH_OF_BLINKERS(for_clusters_far_apart_in_x, BEYOND_32_BITS, 0)
GROWTH_OF_BLINKERS(for_clusters_far_apart_in_y, 0, BEYOND_32_BITS)
