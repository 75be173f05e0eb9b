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
    bool has_started, passed, met_todo;
    bool is_wrong_anyway; /* on a call in which no allocation failed */
} test_mark;

typedef struct {
    test_mark *items; /* free this */
    unsigned length;
    unsigned leaked_blocks; /* at the first leak */
    bool has_survived;      /* nothing crashed or ran away */
} test_marks;

/* The sum over the groups. */
tally all_tests(const step_marks *marks);

/* Runs each of the step's tests, but for `runaway`: one that is known to meet a
 * limit, or 0. */
test_marks mark_tests(judge *self, const program *built, unsigned runaway,
                      step_marks *marks);

/* Tallies each function by the model's sample, if there is one. A function that
 * keeps ending the program is given up, and its other cases count as wrong.
 * Returns whether nothing crashed or ran away. */
bool mark_cases(judge *self, const program *built, step_marks *marks);

/* For a step with no model: tallies its tests, beside what answers that only
 * return 0, or only 1, make of them. A TODO counts as returning 0. */
void mark_against_constants(judge *self, const program_plan *plan,
                            const test_marks *tests, step_marks *marks);

/* Takes into the verdict a fault of the machine, and nearness to a limit.
 * Returns whether there was no such fault. */
bool note_machine(const transcript *run, step_marks *marks);

#endif
