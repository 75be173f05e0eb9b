#include "tally/each_test.h"

#include "judge/server.h"
#include "judge/study.h"

#include <string.h>

/* Each of these keeps the student waiting for seconds. */
#define MOST_RUNAWAYS 3

/* In a process of its own, so that one test's crash is not the next one's. */
static problem run_alone(judge *self, const program_plan *plan, checker under,
                         unsigned number) {
    transcript run =
        plan_run(self, under, plan,
                 (run_settings){.first_test = number,
                                .last_test = number,
                                .is_light = under == CHECKER_MEMCHECK});
    transcript_free(&run);
    return run.found.what;
}

/* `judged` is the step's verdict, or NULL for a student's own tests. */
static test_results run_each(judge *self, const program_plan *plan,
                             const verdict *judged) {
    transcript listed = plan_run(self, main_checker(self), plan, NO_TESTS);
    const unsigned count = records_of(&listed, RECORD_PLAN);
    const test_results all = {must_realloc(NULL, count + 1, sizeof *all.items),
                              count};
    for (unsigned i = 0, runaways = 0; i < all.length; i++) {
        const record *const planned = record_at(&listed, RECORD_PLAN, i + 1);
        test_result *const test = &all.items[i];
        *test = (test_result){.is_known = true};
        SET_PRINTABLE(test->name, planned->field[PLAN_NAME]);
        if (judged != NULL && (judged->state == STATE_DONE ||
                               strcmp(judged->found.test, test->name) == 0)) {
            test->what = judged->found.what;
        } else if (runaways < MOST_RUNAWAYS) {
            test->what = run_alone(self, plan, main_checker(self), i + 1);
            if (test->what == PROBLEM_NONE && judged != NULL &&
                self->tools.checkers.valgrind) {
                test->what = run_alone(self, plan, CHECKER_MEMCHECK, i + 1);
            }
            runaways += met_a_limit(test->what);
            test->is_known = test->what == PROBLEM_NONE
                                 ? planned->number[PLAN_MEASURES_GROWTH] == 0
                                 : !is_our_fault(test->what);
        } else {
            test->is_known = false;
        }
    }
    transcript_free(&listed);
    return all;
}

test_results judge_each_test(judge *self, const course_step *step) {
    const verdict *const judged = judge_step_at_once(self, step);
    const program_plan plan = plan_alone(self, step);
    return judged->waiting_for != 0 || judged->state == STATE_UNJUDGED
               ? (test_results){0}
               : run_each(self, &plan, judged);
}

test_results judge_each_own_test(judge *self, const course_step *step,
                                 bool on_reference) {
    program_plan plan = plan_own_tests(self, step);
    if (on_reference) {
        plan = plan_on(plan, step_source(step, SOLUTIONS_FOLDER).chars);
    }
    return run_each(self, &plan, NULL);
}
