/* One call of the step, set beside what the model says; and the further calls
 * that make a wrong one plain. All that these return lies in the arena. */
#ifndef RUNTIME_ATTEMPT_H
#define RUNTIME_ATTEMPT_H

#include "runtime/spec.h"
#include "runtime/watch.h"

typedef struct {
    const step_model *step;
    const model_input *given;
    bool has_spare_room; /* lists are lent with more capacity than length */
} trial_case;

typedef struct {
    trial_case tried;
    const char *call;
    model_measures measures;
    model_answer expected, got;
    bool allocation_failed; /* an allocation was made to fail */
    bool asked_too_much;    /* for more memory than any test could need */
    bool is_right;
} attempt;

/* Of random_below. */
void random_seed(uint64_t seed);

/* An empty text, whose characters are released with it. */
text *arena_text(void);

/* What the model's functions of these names say of an input. */
const char *call_described(const step_model *step, const model_input *given);
model_measures call_measured(const step_model *step, const model_input *given);
model_answer answer_predicted(const step_model *step, const model_input *given,
                              size_t misconception);

bool answers_are_alike(model_answer a, model_answer b);

/* The first `most` of the items that the model divides the answer into, if it
 * does. */
string_list answer_items(const step_model *step, model_answer of, size_t most);

/* From 0 to 100: how much two answers, or two strings, have in common. */
unsigned answer_likeness(const step_model *step, model_answer a,
                         model_answer b);
unsigned string_likeness(const char *a, const char *b);

/* One that has yet to call the step. */
attempt attempt_new(trial_case tried);

/* Returns it with the step's answer. `failing_allocation` counts from 1; 0
 * fails none. */
attempt attempt_call(attempt made, size_t failing_allocation);

/* The one and then the other, with memory to spare. */
attempt attempt_make(trial_case tried);

/* Those of the misconceptions `suspects`, one for each bit, that lead to the
 * step's answer. */
#define ALL_MISCONCEPTIONS UINT64_MAX
uint64_t attempt_narrow(const attempt *made, uint64_t suspects);

/* Returns a case that the model's shrinker cannot make simpler without the
 * answer coming right. The effort is bounded by a count of work, never by the
 * clock, so the result repeats. */
trial_case shrink_case(trial_case failing);

/* Tells the judge of a wrong attempt, and what is certain from it alone. */
void report_wrong(const attempt *wrong);

/* Goes on to tell it of the smallest such input, and of the likely cause. */
void explain_wrong(const attempt *first);

#endif
