/* One call of the step, set beside what the model says; and the further calls
 * that make a wrong one plain. */
#ifndef RUNTIME_ATTEMPT_H
#define RUNTIME_ATTEMPT_H

#include "runtime/spec.h"
#include "runtime/watch.h"

typedef struct {
    const model_input *given;
    bool has_spare_room; /* lists are lent with more capacity than length */
} trial_case;

typedef struct {
    trial_case tried;
    text call;
    model_measures measures;
    model_answer expected, got;
    bool allocation_failed; /* an allocation was made to fail */
    bool asked_too_much;    /* for more memory than any test could need */
} attempt;

/* Of random_below. */
void random_seed(uint64_t seed);

model_measures measures_of(const step_model *step, const model_input *given);

/* One with no words yet. */
model_answer answer_new(void);
void answer_free(model_answer *owned);
bool answers_are_alike(const model_answer *a, const model_answer *b);

/* The first `most` of the items that the model divides the answer into. */
string_list answer_items(const step_model *step, const model_answer *of,
                         size_t most);

/* From 0 to 100: how much two answers, or two strings, have in common. */
unsigned answer_likeness(const step_model *step, const model_answer *a,
                         const model_answer *b);
unsigned string_likeness(const char *a, const char *b);

/* One that has yet to call the step. Free it. */
attempt attempt_new(const step_model *step, trial_case tried);

/* Fills in `got`. `failing_allocation` counts from 1; 0 fails none. */
void attempt_call(const step_model *step, attempt *made,
                  size_t failing_allocation);

/* The one and then the other. */
attempt attempt_make(const step_model *step, trial_case tried,
                     size_t failing_allocation);

bool attempt_is_right(const attempt *made);

/* Those of the misconceptions `suspects`, one for each bit, that lead to the
 * step's answer. */
#define ALL_MISCONCEPTIONS UINT64_MAX
uint64_t attempt_narrow(const step_model *step, const attempt *made,
                        uint64_t suspects);

void attempt_free(attempt *made);

/* Returns a case that the model's shrinker cannot make simpler without the
 * answer coming right. The effort is bounded by a count of work, never by the
 * clock, so the result repeats. */
trial_case shrink_case(const step_model *step, trial_case failing);

typedef struct {
    wrong_cause cause;
    const model_diagnosis *misconception; /* or NULL */
} diagnosis;

/* What can be said for certain from one wrong attempt. */
diagnosis diagnose_plainly(const attempt *wrong);

/* The same, or else the one misconception that fits both. */
diagnosis diagnose_at_once(const step_model *step, const attempt *first,
                           const attempt *smallest);

/* Makes more calls to find out more. It names a misconception if just one
 * explains both attempts and the answers to many other inputs, if the model
 * finds another cause, or if one explains the smallest and many wrong answers.
 */
diagnosis diagnose(const step_model *step, const attempt *first,
                   const attempt *smallest);

#endif
