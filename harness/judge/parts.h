/* The inside of the judge. Outside this folder it is only for those that build
 * and run programs of their own: repair, the debugger, the quiz and make try.
 */
#ifndef JUDGE_PARTS_H
#define JUDGE_PARTS_H

#include "judge/program.h"

/* examine.c: the runs that decide a verdict: the whole suite under the
 * sanitizers, its small cases under Valgrind, and its growth tests under
 * callgrind. */

typedef enum {
    DEPTH_FULL,
    DEPTH_NO_VALGRIND,
    DEPTH_TO_DECIDE, /* every check, but only to learn whether one fails */
} examine_depth;

/* Fills in all of the verdict but its state. */
void examine(judge *self, const program_plan *plan, examine_depth depth,
             verdict *judged);

/* For a verdict that may have a deeper cause: runs the failing test under
 * Valgrind, and adds to the finding if that sees one. Returns false if the
 * machine did not let it look. */
bool examine_cause(judge *self, const program_plan *plan, verdict *judged);

/* Unless the step's work grows in line with its input, it fails when large. The
 * finding is then the measured growth, or some other fault. */
void growth_check(judge *self, const program_plan *plan, verdict *judged);

/* What right code, too, may meet on a very large input. */
static inline bool is_exhaustion(problem what) {
    return what == PROBLEM_HOARDING || met_a_limit(what) ||
           what == PROBLEM_SLOW_MACHINE;
}

/* A size of input above each number in the answer that could be the length of a
 * fixed array, as far as inputs go. */
unsigned size_beyond_limits(const shared_object *answer);

/* Judges any plan of the student's files, or recalls having done so. Its log is
 * written as build/logs/LOG_NAME.log. */
verdict judge_plan(judge *self, const program_plan *plan, examine_depth depth,
                   const char *log_name);

/* lines.c */

/* The provided headers, and the course as far as the plan's step. */
text headers_for(const judge *owner, const program_plan *plan);

/* Notes the lines that the failing call never runs, and where it gave up if it
 * did. */
void note_lines_run(judge *self, const program_plan *plan, verdict *judged);

/* The runs that marking makes. Each starts the program again after whatever
 * ends it, within a budget. A fault of the machine becomes the finding of
 * `marks->judged`. */

/* Of a budget in which a crash costs 1. */
#define COST_OF_A_RUNAWAY 20

/* Adds what one run says of each test. Free the items. */
void read_results(const transcript *run, test_results *tests);

/* Runs the tests, and starts the program again after each that ends it. The
 * skipped test of `settings`, if any, is one that is known to meet a limit. A
 * fault of the machine, and nearness to a limit, are noted in `judged`. */
test_results run_every_test(judge *self, checker under,
                            const program_plan *plan, run_settings settings,
                            verdict *judged);

/* Takes those two into the verdict. Returns whether there was no such fault. */
bool note_machine(const transcript *run, verdict *judged);

/* Settings that fail the allocations of those functions in turn. */
static inline run_settings shortage_settings(const sightings *seen) {
    return (run_settings){.predicates = seen->functions[SIGHTING_FALSE],
                          .fails_allocations = true};
}

/* An answer that is being marked. */
typedef struct {
    judge *owner;
    program_plan plan;
    step_marks marks;
    unsigned test_count;
} marking;

/* run_every_test, as briefly as can be and going on past a wrong answer. There
 * is a result for each of the step's tests, whatever the machine does. */
test_results mark_tests(marking *self, run_settings settings);

/* Tallies each function by the model's sample, if there is one. A function that
 * keeps ending the program is given up, and its other cases count as wrong.
 * Returns whether nothing crashed or ran away. */
bool mark_cases(marking *self);

/* For a step with no model: tallies each function by the tests that call it,
 * beside what answers that return a constant or an argument make of them. A
 * TODO counts as returning 0. This may change the items of `tests`. */
void mark_against_trivial(marking *self, const test_results *tests);

#endif
