/* The sentences that a teacher may want to change or add to. */
#ifndef EXPLAIN_TABLES_H
#define EXPLAIN_TABLES_H

#include "judge/finding.h"

/* In these, {name} and {message} stand for those of the finding. */
typedef struct {
    const char *headline, *advice;
    const char *facts; /* NULL for none beyond the call */
} problem_words;

extern const problem_words problem_table[PROBLEM_COUNT];

/* NULL where the model has the sentence, or there is none. */
extern const char *const cause_table[CAUSE_COUNT];

/* Adds the advice for a finding of PROBLEM_COMPILE. */
void add_compiler_advice(text *to, const finding *found);

#endif
