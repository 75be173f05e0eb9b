#include "models/shared/answers.h"
#include "models/shared/generation.h"
#include "models/shared/worlds.h"

enum { ANY_WORLD, MANY_BLINKERS };

/* Up to this size the model copes, and a wrong answer can be shrunk. */
#define MODEL_CELLS 100

/* About `cells` cells of upright blinkers, each `stride` on from the last. The
 * answer is known even if they are too many for the model. */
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

static void describe(const input *given, text *call) {
    generation_describe("hashed_generation", given, call);
}

static void run(const input *given, answer *got) {
    generation_run(ANSWER(hashed_generation), given, got);
}

static void predict(const input *given, size_t misconception,
                    answer *expected) {
    if (given->variant == ANY_WORLD) {
        generation_model(given, misconception, expected);
        return;
    }
    posn *const turned = arena_new(given->cells.length, sizeof *turned);
    for (size_t i = 0; i < given->cells.length; i++) {
        const int64_t from_middle = (int64_t)(i % 3) - 1;
        turned[i] = posn_shift(given->cells.items[i],
                               (posn){from_middle, -from_middle});
    }
    answer_cells(expected, (cell_span){turned, given->cells.length});
}

const step_model the_model = {OF_WORLDS, .describe = describe, .run = run,
                              .predict = predict, GENERATION_FIELDS};

bool hashed_generation(const cell_list *world, cell_list *out) {
    trial_see(&the_model, &(input){.cells = span_of(world)});
    const bool returned = ANSWER(hashed_generation)(world, out);
    AUDIT_LIST(out);
    return returned;
}

SPEC(EDGE, the_table_grows_for_a_world_whose_cells_share_no_neighbors) {
    posn cells[3 + 150] = {{0, 0}, {0, 1}, {0, 2}}; /* and 150 lone cells */
    for (int64_t i = 1; i <= 150; i++) {
        cells[2 + i] = (posn){3 * (i % 12) + 5, 3 * (i / 12)};
    }
    expect_right(.cells = {cells, COUNT_OF(cells)});
}

SPEC(RANDOM, random_worlds_agree_with_the_model) {
    expect_right_at_random(24, 130);
}

SPEC(LARGE, a_world_may_be_of_any_size) {
    generation_try_large(&the_model);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false_and_leaks_nothing) {
    generation_try_without_memory(&the_model);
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
