/* Finds the nearest working program to a wrong one, by trying small edits. */
#ifndef REPAIR_REPAIR_H
#define REPAIR_REPAIR_H

#include "c/c.h"
#include "judge/judge.h"

/* search.c: the nearest working program: the smallest edits of a student's own
 * file that make the whole verdict "done". The file itself is never changed. */

#define MOST_EDITS 2

typedef struct {
    edit_kind kind;
    source_line place;            /* in the student's file or header as it is */
    char before[640], after[640]; /* whole lines, each with its newline */
} shown_edit;

/* Why a search that found nothing was skipped or cut short, if it was. */
typedef enum {
    SEARCH_WHOLE,
    SEARCH_MAY_WAIT,   /* The code that runs calls sleep, fork or their like. */
    SEARCH_TOO_LONG,   /* There is too much of that code. */
    SEARCH_UNREADABLE, /* It cannot be made into a batch. */
    SEARCH_COSTLY,     /* It, or too many of its edits, met a limit. */
    SEARCH_WHEN_LARGE, /* It fails only on large inputs. */
    SEARCH_CROWDED,    /* Too many edits passed a batch, but not the verdict. */
    SEARCH_ENDING_COUNT
} search_ending;

typedef struct {
    unsigned edit_count; /* 0 if nothing was found */
    shown_edit edits[MOST_EDITS];
    search_ending ending;
    /* The names, values and operators that the edits write, and all those in
     * the functions that then run. */
    size_t words_written, words_in_all;
    /* With one edit: another line at which one would do as well, or none. */
    source_line other_place;
    /* A fault of the machine that cut the search short, or PROBLEM_NONE. */
    finding trouble;
} repair;

/* Tries one edit, then two, on a step that is failing; on any other it finds
 * nothing. The work is bounded by a count of candidates, so the result repeats.
 */
repair judge_repair(judge *self, const course_step *step);

/* mutants.c: the search turned round: small edits that break a right answer, to
 * see which of them a set of tests notices. */

typedef struct {
    unsigned tried, caught;
    shown_edit *escaped; /* tried - caught of them; free this */
    finding trouble;     /* a fault of the machine, or PROBLEM_NONE */
} mutant_count;

/* Breaks the student's answer in up to a dozen ways that the step's suite
 * catches, and runs the student's own tests on each. The step must be done, and
 * those tests must pass on it. */
mutant_count judge_own_tests_on_mutants(judge *self, const course_step *step);

/* Like judge_own_tests. But where the starter file lets no known mistake
 * through, it makes up to a dozen by breaking the reference. */
own_tests_verdict score_own_tests(judge *self, const course_step *step);

/* Breaks the answer in every plausible way, and counts as caught those that no
 * longer get the verdict "done". */
mutant_count judge_suite_on_mutants(judge *self, const course_step *step);

#endif
