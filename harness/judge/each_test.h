/* How each test fares, where a verdict stops at the first that fails. */
#ifndef JUDGE_EACH_TEST_H
#define JUDGE_EACH_TEST_H

#include "judge/server.h"

/* Of a budget in which a crash costs 1. */
#define COST_OF_A_RUNAWAY 20

typedef struct {
    char name[128];
    test_group group;
    bool measures_growth;
    bool has_started; /* false after two runaways, or a fault of the machine */
    bool passed;      /* it reached its end, though it may have leaked */
    problem what;     /* in a run that keeps going, not known of every test */

    char function[NAME_SIZE]; /* the last that it was seen to call, or "" */
    char todo[NAME_SIZE];     /* the function whose TODO it met, or "" */
    uint32_t calls;           /* the functions whose proxies it called */
    bool has_leaked, failed_assertion;
    bool is_wrong_anyway; /* on a call in which no allocation failed */
} test_result;

typedef struct {
    test_result *items; /* free this */
    unsigned length;
    unsigned leaked_blocks; /* at the first leak */
    bool has_survived;      /* nothing crashed or ran away */
    unsigned runaway;       /* the test that was skipped, or 0 */
    sightings seen;
} test_results;

/* Runs the tests, and starts the program again after each that ends it. The
 * skipped test of `settings`, if any, is one that is known to meet a limit. A
 * fault of the machine, and nearness to a limit, are noted in `judged`. */
test_results run_every_test(judge *self, checker under, const program *built,
                            run_settings settings, verdict *judged);

/* Takes those two into the verdict. Returns whether there was no such fault. */
bool note_machine(const transcript *run, verdict *judged);

/* The step's tests, on the student's answer; none if that cannot be run. Growth
 * is measured only when all else passes, and until then has not started. */
test_results judge_each_test(judge *self, const course_step *step);

/* The student's own tests, on their answer or on the reference. */
test_results judge_each_own_test(judge *self, const course_step *step,
                                 bool on_reference);

#endif
