/* How each test fares, where a verdict stops at the first that fails. */
#ifndef TALLY_EACH_TEST_H
#define TALLY_EACH_TEST_H

#include "judge/judge.h"

typedef struct {
    char name[128];
    /* False after several runaways, or a fault of the machine. So too for
     * growth, which is measured only when all else passes. */
    bool is_known;
    problem what;
} test_result;

/* Empty if the files cannot be run. Free `items`. */
typedef struct {
    test_result *items;
    size_t length;
} test_results;

/* The step's tests, on the student's answer. */
test_results judge_each_test(judge *self, const course_step *step);

/* The student's own tests, on their answer or on the reference. */
test_results judge_each_own_test(judge *self, const course_step *step,
                                 bool on_reference);

#endif
