/* One call of the step, set beside what the model says. */
#ifndef SUPPORT_ATTEMPT_H
#define SUPPORT_ATTEMPT_H

#include "support/subject.h"

typedef struct {
    input given;
    text call;
    answer expected, got;
    bool starved;    /* an allocation was made to fail */
    bool was_greedy; /* it asked for more memory than any test could need */
} attempt;

/* `failing_allocation` counts from 1; 0 fails none. Free the result. */
attempt attempt_make(const subject *step, const input *given,
                     size_t failing_allocation);

bool attempt_is_right(const attempt *made);

/* Whether the step's answer is the one that the twisted model gives. */
bool attempt_fits(const subject *step, const attempt *made, size_t twist);

void attempt_free(attempt *made);

/* Roughly how much work a call takes, with the list algorithms in mind. */
size_t attempt_cost(const subject *step, const input *given);

#endif
