/* The judge's findings, in words. The sentences are in problems.c, and in the
 * tables that advice.h describes. */
#ifndef EXPLAIN_EXPLANATION_H
#define EXPLAIN_EXPLANATION_H

#include "c/c.h"
#include "debugger/debugger.h"
#include "judge/judge.h"
#include "repair/repair.h"

/* Each part may be "". Those of several lines end in a newline. */
typedef struct {
    char headline[320]; /* one line */
    char test[128];     /* the failing test's name as a sentence */
    char facts[3072];   /* the call and the answers, or a tool's own words */
    char picture[512];
    char places[4096]; /* the student's lines */
    char values[1024]; /* there, as a debugger saw them */
    char advice[768];  /* the misconception if one fits, else what to try */
    char mistake[160]; /* one line on it, for a class's summary */
    char mistake_id[NAME_SIZE]; /* the same for all who made it */
    bool is_unexplained;        /* a wrong answer of which no cause is known */
    char ids[6 * NAME_SIZE];    /* of the problems, the cause and the rows, with
                                   blanks between */
} explanation;

explanation explain(const finding *found);
explanation explain_seen(const finding *found, const evidence *seen);

/* For a fault in a student's own main, where there is no test to speak of. */
explanation explain_in_main(const finding *found);

bool explanation_has(const explanation *words, const char *id);

/* Adds all of the explanation but the test, one part under another. */
void add_explanation(text *to, const finding *found);

/* Adds each line of the verdict's warnings, and under it any plain words that
 * the compiler's table has for it. */
void add_explained_warnings(text *to, const verdict *judged);

/* A sentence on what could not be checked, or "". */
const char *explain_unchecked(working_checkers checkers);

/* Adds a line for each test that never runs. */
void add_unregistered(text *to, const unregistered_tests *tests);

/* Names on standard error each broken row that a report on the step may meet.
 * Returns whether none has been named so far. */
bool advice_is_sound(const char *step);

/* Adds a line on a file of an instructor's that no step uses. */
void add_stray_file(text *to, const char *name);

/* Adds why the student's tests were not scored, or else the nudge. */
void add_own_tests_remarks(text *to, const own_tests_verdict *score);

/* Adds each rule, with the line that breaks it. */
void add_broken_rules(text *to, const broken_rules *broken);

/* edit_kinds.c: what each kind of small edit is called in a hint. */

/* A few plain words that complete "This line needs ...", without giving the
 * edit away. */
const char *edit_kind_words(edit_kind kind);

/* What stored results know it by. */
const char *edit_kind_id(edit_kind kind);
edit_kind edit_kind_named(const char *id);

/* repair.c: what the search for the nearest working program found, in words. */

/* Adds where the edits are, with the lines quoted, but not what they are. The
 * file lies in `folder`. Adds nothing if none was found. */
void add_repair_places(text *to, const repair *found, const char *folder);

/* Adds a word of caution if the line calls another function of `source`: the
 * edit may only make up for a fault in there. */
void add_repair_caveat(text *to, const repair *found, const char *source);

/* One line for a class's summary, and an id that is the same for all whom such
 * edits repair. */
short_string repair_summary(const repair *found);
short_string repair_id(const repair *found);

/* Adds the lines before and after, marked with - and +. */
void add_edit(text *to, const shown_edit *shown);

#endif
