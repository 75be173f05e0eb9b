/* `cells` is the world. */
#include "models/shared/generation.h"
#include "models/shared/worlds.h"

static void describe(const input *given, text *call) {
    generation_describe("next_generation", given, call);
}

static void run(const input *given, answer *got) {
    generation_run(ANSWER(next_generation), given, got);
}

const step_model the_model = {OF_WORLDS_WITH_NEIGHBORS, .describe = describe,
                              .run = run, .predict = generation_model,
                              GENERATION_FIELDS};

bool next_generation(const cell_list *world, cell_list *out) {
    trial_see(&the_model, &(input){.cells = span_of(world)});
    const bool returned = ANSWER(next_generation)(world, out);
    AUDIT_LIST(out);
    return returned;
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
