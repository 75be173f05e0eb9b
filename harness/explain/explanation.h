/* The judge's findings, in words. The sentences are in the tables of problems.c
 * and compiler.c. */
#ifndef EXPLAIN_EXPLANATION_H
#define EXPLAIN_EXPLANATION_H

#include "debugger/debugger.h"
#include "judge/judge.h"

/* Each part may be "". Those of several lines end in a newline. */
typedef struct {
    char headline[320]; /* one line */
    char test[128];     /* the failing test's name as a sentence */
    char facts[3072];   /* the call and the answers, or a tool's own words */
    char picture[512];
    char places[4096]; /* the student's lines */
    char values[1024]; /* there, as a debugger saw them */
    char advice[768];  /* the misconception if one fits, else what to try */
    char mistake[160]; /* one line, the same for all who made it */
} explanation;

explanation explain(const finding *found);
explanation explain_seen(const finding *found, const evidence *seen);

/* Adds all of the explanation but the test, one part under another. */
void add_explanation(text *to, const finding *found);

/* Adds each line of a verdict's `warnings`, and under it any plain words that
 * the compiler's table has for it. */
void add_explained_warnings(text *to, const char *warnings);

/* A sentence on what could not be checked, or "". */
const char *explain_unchecked(working_checkers checkers);

/* Adds a line for each test that never runs. */
void add_unregistered(text *to, const unregistered_tests *tests);

/* Adds a line for each file in tests/hidden/ that no step uses. */
void add_stray_hidden_tests(text *to, const string_list *files);

/* Adds why the student's tests were not scored, or else the nudge. */
void add_own_tests_remarks(text *to, const own_tests_verdict *score);

#endif
