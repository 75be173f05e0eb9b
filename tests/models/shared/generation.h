/* What the models of the steps that compute a generation have in common. */
#ifndef MODELS_GENERATION_H
#define MODELS_GENERATION_H

#include "models/shared/answers.h"
#include "models/shared/grid.h"
#include "models/shared/pictures.h"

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

#define GENERATION_FIELDS                                                      \
    MISCONCEPTIONS(generation_misconceptions),                                 \
        .random_input = generation_random_input, .draw = draw_worlds,          \
        .sees_calls = true, .graded_input = generation_graded_input,           \
        .guess = guess_unchanged, .between_items = " "

/* The bodies of the LARGE and the ALLOCATION test. */
void generation_try_large(const step_model *step);
void generation_try_without_memory(const step_model *step);

#endif
