/* The runs that marking makes. Each starts the program again after whatever
 * ends it, within a budget. A fault of the machine becomes the finding of
 * `marks->judged`. */
#ifndef TALLY_RUNS_H
#define TALLY_RUNS_H

#include "judge/server.h"
#include "tally/marks.h"

/* Of a budget in which a crash costs 1. */
#define COST_OF_A_RUNAWAY 20

typedef struct {
    test_group group;
    char function[NAME_SIZE]; /* the last that it was seen to call, or "" */
    char todo[NAME_SIZE];     /* the function whose TODO it met, or "" */
    uint32_t calls;           /* the functions whose proxies it called */
    bool has_started, passed, has_leaked, failed_assertion;
    bool is_wrong_anyway; /* on a call in which no allocation failed */
} test_mark;

typedef struct {
    test_mark *items; /* free this */
    unsigned length;
    unsigned leaked_blocks; /* at the first leak */
    bool has_survived;      /* nothing crashed or ran away */
    unsigned runaway;       /* the test that was skipped, or 0 */
    sightings seen;
} test_marks;

/* The sum over the groups. */
tally all_tests(const step_marks *marks);

/* Runs each of the step's tests. The skipped test of `settings`, if any, is one
 * that is known to meet a limit. */
test_marks mark_tests(judge *self, const program *built, run_settings settings,
                      step_marks *marks);

/* Tallies each function by the model's sample, if there is one. A function that
 * keeps ending the program is given up, and its other cases count as wrong.
 * Returns whether nothing crashed or ran away. */
bool mark_cases(judge *self, const program *built, step_marks *marks);

/* For a step with no model: tallies each function by the tests that call it,
 * beside what answers that return a constant or an argument make of them. A
 * TODO counts as returning 0. This may change the items of `tests`. */
void mark_against_trivial(judge *self, const program_plan *plan,
                          const program *built, const test_marks *tests,
                          step_marks *marks);

/* Takes into the verdict a fault of the machine, and nearness to a limit.
 * Returns whether there was no such fault. */
bool note_machine(const transcript *run, step_marks *marks);

#endif
