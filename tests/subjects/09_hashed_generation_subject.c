#include "subjects/09_hashed_generation_subject.h"

#include "support/answers.h"
#include "support/arena.h"
#include "support/generation.h"
#include "support/pictures.h"

enum { ANY_WORLD, MANY_BLINKERS };

/* Up to this size the model copes, and a wrong answer can be shrunk. */
#define MODEL_CELLS 100

input blinkers(size_t cells, posn stride) {
    const size_t length = cells / 3 * 3;
    posn *const items = arena_new(length, sizeof *items);
    for (size_t i = 0; i < length; i++) {
        const int64_t nth = (int64_t)(i / 3);
        items[i] = (posn){nth * stride.x, nth * stride.y + (int64_t)(i % 3)};
    }
    return (input){.cells = {items, length},
                   .variant = length > MODEL_CELLS ? MANY_BLINKERS : ANY_WORLD};
}

static void describe(const input *given, text *call) {
    generation_describe("hashed_generation", given, call);
}

static void run(const input *given, answer *got) {
    generation_run(hashed_generation, given, got);
}

static void model(const input *given, size_t twist, answer *expected) {
    if (given->variant == ANY_WORLD) {
        generation_model(given, twist, expected);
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

const subject step_subject = {.describe = describe,
                              .run = run,
                              .model = model,
                              MISCONCEPTIONS(generation_misconceptions),
                              .random_input = generation_random_input,
                              .draw = draw_worlds};
