/* One call of the step, set beside what the model says. */
#ifndef RUNTIME_ATTEMPT_H
#define RUNTIME_ATTEMPT_H

#include "runtime/model.h"

typedef struct {
    input given;
    text call;
    answer expected, got;
    bool allocation_failed; /* an allocation was made to fail */
    bool asked_too_much;    /* for more memory than any test could need */
} attempt;

/* `failing_allocation` counts from 1; 0 fails none. Free the result. */
attempt attempt_make(const step_model *step, const input *given,
                     size_t failing_allocation);

bool attempt_is_right(const attempt *made);

/* Whether the step's answer is the one that the misconception leads to. */
bool attempt_fits(const step_model *step, const attempt *made,
                  size_t misconception);

void attempt_free(attempt *made);

/* How many unused items the lists of the call in hand are to have. */
size_t attempt_spare_room(void);

/* Roughly how much work a call takes, with the list algorithms in mind. */
size_t attempt_cost(const step_model *step, const input *given);

#endif
