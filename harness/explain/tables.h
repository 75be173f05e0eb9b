/* The sentences that a teacher may want to change or add to. */
#ifndef EXPLAIN_TABLES_H
#define EXPLAIN_TABLES_H

#include "debugger/debugger.h"
#include "explain/advice.h"

/* What a course calls a step's input, and the things in it. */
#ifndef COURSE_INPUT
#define COURSE_INPUT "input"
#define COURSE_ITEMS "items"
#endif

/* In these, {name} and {message} stand for those of the finding. The advice
 * must hold for any code with the problem. What holds for some is in
 * faults.txt. All but the first three may be NULL. */
typedef struct {
    const char *id, *headline, *advice;
    const char *facts;    /* beyond the call */
    const char *in_tests; /* more advice, which is not for a student's main */
    const char *mistake;  /* for a class's summary, in place of the headline */
    const char *like; /* a second id, for rows that serve several problems */
} problem_words;

extern const problem_words problem_table[PROBLEM_COUNT];

typedef struct {
    const char *id;
    const char *sentence; /* NULL where the model has it, or there is none */
} cause_words;

extern const cause_words cause_table[CAUSE_COUNT];

/* Whether a value that was never set would explain these symptoms better. */
static inline bool may_be_garbage(wrong_cause cause) {
    return cause == CAUSE_UNKNOWN || cause == CAUSE_IN_THIS_CALL ||
           cause == CAUSE_UNSTEADY || cause == CAUSE_GIANT_ALLOCATION ||
           cause == CAUSE_NEEDLESS_FALSE;
}

/* What the two tables are given. The finding is taken as one of `what`. */
fact_list fault_facts(const finding *found, const evidence *seen, problem what);
fact_list compiler_facts(const clue_set *clues);

/* The id of what lies behind a wrong answer: the model's, or its cause's. */
const char *cause_id(const finding *found);

/* Adds the student's lines that bear on the finding, and the values there. */
void add_places(text *to, const finding *found, const evidence *seen);
void add_values(text *to, const evidence *seen);

/* Adds what a list that is the wrong answer lacks, and has too much of, or
 * where a string first goes wrong. */
void add_difference(text *to, const finding *found);

/* A sentence on the first statement that stands after a jump, or "". */
short_string unreachable_code(const char *source);

#endif
