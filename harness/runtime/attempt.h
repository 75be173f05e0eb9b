/* One call of the step, set beside what the model says; and the further calls
 * that make a wrong one plain. */
#ifndef RUNTIME_ATTEMPT_H
#define RUNTIME_ATTEMPT_H

#include "runtime/model.h"
#include "runtime/protocol.h"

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

/* Returns an input from which no item can be dropped, and in which no number
 * can be brought nearer to 0, without the answer coming right. The effort is
 * bounded by a count of work, never by the clock, so the result repeats. */
input shrink(const step_model *step, input failing);

/* What can be said for certain from one wrong attempt. */
wrong_cause diagnose_plainly(const attempt *wrong);

/* Makes more calls to find out more. `*misconception` is set if just one
 * explains both attempts and the answers to many other inputs. */
wrong_cause diagnose(const step_model *step, const attempt *first,
                     const attempt *smallest, const diagnosis **misconception);

#endif
