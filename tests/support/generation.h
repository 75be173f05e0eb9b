/* What the subjects of the steps that compute a generation have in common. */
#ifndef SUPPORT_GENERATION_H
#define SUPPORT_GENERATION_H

#include "support/model.h"

enum {
    UNCHANGED = RULE_TWISTS,
    UNFILTERED,
    TRANSPOSED,
    OLD_CELLS_KEPT,
    ONCE_PER_NEIGHBOR,
    NOTHING_DIES,
    NO_NEGATIVES,
    ALWAYS_EMPTY,
    GENERATION_TWISTS,
};

extern const char *const generation_misconceptions[GENERATION_TWISTS];

void generation_describe(const char *function, const input *given, text *call);
void generation_run(step_fn step, const input *given, answer *got);
void generation_model(const input *given, size_t twist, answer *expected);
input generation_random_input(size_t size, unsigned variant);

#endif
