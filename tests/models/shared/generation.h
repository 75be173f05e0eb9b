/* What the models of the steps that compute a generation have in common. */
#ifndef MODELS_GENERATION_H
#define MODELS_GENERATION_H

#include "models/shared/grid.h"

enum {
    UNCHANGED = RULE_MISCONCEPTION_COUNT,
    UNFILTERED,
    TRANSPOSED,
    OLD_CELLS_KEPT,
    ONCE_PER_NEIGHBOR,
    NOTHING_DIES,
    NO_NEGATIVES,
    ALWAYS_EMPTY,
    GENERATION_MISCONCEPTION_COUNT,
};

extern const diagnosis
    generation_misconceptions[GENERATION_MISCONCEPTION_COUNT];

void generation_describe(const char *function, const input *given, text *call);
void generation_run(step_fn step, const input *given, answer *got);
void generation_model(const input *given, size_t misconception,
                      answer *expected);
input *generation_random_input(size_t size, unsigned variant);
input *generation_graded_input(size_t size, unsigned variant);

/* The bodies of the RANDOM, the LARGE and the ALLOCATION test. */
void generation_try_at_random(const step_model *step);
void generation_try_large(const step_model *step);
void generation_try_without_memory(const step_model *step);

#endif
