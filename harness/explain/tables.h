/* The sentences that a teacher may want to change or add to. */
#ifndef EXPLAIN_TABLES_H
#define EXPLAIN_TABLES_H

#include "debugger/debugger.h"

/* In these, {name} and {message} stand for those of the finding. The advice
 * must hold for any code with the problem. What holds for some is in
 * faults.txt. */
typedef struct {
    const char *headline, *advice;
    const char *facts; /* NULL for none beyond the call */
    const char *tag;   /* what faults.txt calls it, or NULL */
} problem_words;

extern const problem_words problem_table[PROBLEM_COUNT];

typedef struct {
    const char *tag;
    const char *sentence; /* NULL where the model has it, or there is none */
} cause_words;

extern const cause_words cause_table[CAUSE_COUNT];

/* Whether a value that was never set would explain these symptoms better. */
static inline bool may_be_garbage(wrong_cause cause) {
    return cause == CAUSE_UNKNOWN || cause == CAUSE_UNSTEADY ||
           cause == CAUSE_GIANT_ALLOCATION || cause == CAUSE_NEEDLESS_FALSE;
}

/* Adds the advice of the first row of faults.txt that fits the finding, taken
 * as one of `what`. Returns that row's line, or 0 if none fits. */
unsigned add_fault_advice(text *to, const finding *found, const evidence *seen,
                          problem what);

/* Adds the student's lines that bear on the finding, taken as one of `what`. */
void add_places(text *to, problem what, const finding *found,
                const evidence *seen);

void add_values(text *to, const seen_line *seen);

/* Adds what a list that is the wrong answer lacks, and has too much of, or
 * where a canvas first goes wrong. */
void add_difference(text *to, const finding *found);

/* Adds the advice that the finding's clues call for. */
void add_compiler_advice(text *to, const finding *found);

#endif
