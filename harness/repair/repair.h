/* Finds the nearest working program to a wrong one, by trying small edits. */
#ifndef REPAIR_REPAIR_H
#define REPAIR_REPAIR_H

#include "c/c.h"
#include "judge/judge.h"

/* The nearest working program: the smallest edits of a student's own file that
 * make the whole verdict "done". The file itself is never changed. */

#define MOST_EDITS 24

typedef struct {
    edit_kind kind;
    unsigned fault;    /* which it mends, from 0 */
    bool is_borrowed;  /* `after` has part of an answer of ours */
    bool is_doubtful;  /* another line might be changed in its place */
    source_line place; /* in the student's file or header as it is */
    char before[640], after[640]; /* whole lines, each with its newline */
} shown_edit;

/* The same, with its strings as offsets. */
typedef struct {
    edit_kind kind;
    unsigned fault, line;
    bool is_borrowed, is_doubtful;
    unsigned short code, before, after;
    char file[NAME_SIZE + 8];
} packed_edit;

typedef enum {
    FAULT_SYNTAX, /* only the compiler minds it, and the intent is clear */
    FAULT_MEMORY, /* blocks not freed, or allocations not checked */
    FAULT_IDEA,   /* alone, it is a misconception that its model calls so */
    FAULT_SLIP,
    FAULT_KIND_COUNT,
} fault_kind;

typedef enum {
    REPAIR_NONE,
    REPAIR_REWRITE, /* It works, but needs little of the student's code. */
    REPAIR_LARGE,   /* It needs a good part, but is too much to count faults. */
    REPAIR_BY_FAULTS,
    REPAIR_EXTENT_COUNT,
} repair_extent;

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

/* It holds no pointers. `{0}` is that of a step that has not been searched. */
typedef struct {
    bool was_searched, could_borrow;
    repair_extent extent;
    search_ending ending;
    unsigned unwritten, functions; /* of the step's, those that meet a TODO */

    fault_kind faults[MOST_EDITS];
    unsigned fault_count;
    /* With one edit: another line at which one would do as well, or none. */
    source_line other_place;

    packed_edit edits[MOST_EDITS]; /* in the order of the file */
    unsigned edit_count;
    char packed[6144];
    size_t packed_length;
} repair;

void repair_add(repair *to, const shown_edit *added);
shown_edit repair_edit(const repair *of, size_t index);

/* Searches a step that is failing, or begun but still to do; on any other it
 * finds nothing. The work is bounded by a count of candidates, so the result
 * repeats. Unless it is grading, the judge gives up when the file is saved, and
 * makes no large repair. A fault of the machine goes in `trouble`. */
repair judge_repair(judge *self, const course_step *step, finding *trouble);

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
