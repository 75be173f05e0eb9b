#include "support/generation.h"
#include "support/pictures.h"

static void describe(const input *given, text *call) {
    generation_describe("next_generation", given, call);
}

static void run(const input *given, answer *got) {
    generation_run(next_generation, given, got);
}

const subject step_subject = {.describe = describe,
                              .run = run,
                              .model = generation_model,
                              MISCONCEPTIONS(generation_misconceptions),
                              .random_input = generation_random_input,
                              .draw = draw_worlds,
                              .counts_neighbors = true};
