#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

bool note_machine(const transcript *run, verdict *judged) {
    judged->is_near_limit |= run->is_near_limit;
    if (is_our_fault(run->found.what)) {
        judged->found = run->found;
    }
    return !is_our_fault(judged->found.what);
}

static void read_plan(const transcript *run, test_results *tests) {
    tests->length = records_of(run, RECORD_PLAN);
    tests->items =
        must_realloc(tests->items, tests->length + 1, sizeof *tests->items);
    for (unsigned i = 0; i < tests->length; i++) {
        const runtime_record *const planned =
            record_at(run, RECORD_PLAN, i + 1);
        tests->items[i] = (test_result){
            .group = (test_group)(planned->number[PLAN_GROUP] % GROUP_COUNT),
            .measures_growth = planned->number[PLAN_MEASURES_GROWTH] != 0};
        SET_PRINTABLE(tests->items[i].name, planned->field[PLAN_NAME]);
    }
}

static void read_test_record(const runtime_record *said, test_result *test) {
    test->has_started = true;
    test->passed |= said->kind == RECORD_PASS;
    test->has_leaked |= said->kind == RECORD_LEAK;
    test->failed_assertion |= said->kind == RECORD_ASSERTION;
    test->is_wrong_anyway |= said->kind == RECORD_WRONG &&
                             said->number[WRONG_ALLOCATION_FAILED] == 0;
    if (said->kind == RECORD_CALL) {
        SET_PRINTABLE(test->function, said->field[CALL_FUNCTION]);
    } else if (said->kind == RECORD_TODO) {
        SET_PRINTABLE(test->todo, said->field[2]);
    } else if (said->kind == RECORD_SIGHTING) {
        test->calls |= UINT32_C(1) << said->number[1] % SAMPLE_FUNCTIONS;
    }
}

void read_results(const transcript *run, test_results *tests) {
    sightings *const seen = &tests->seen;
    if (tests->length == 0) {
        read_plan(run, tests);
    }
    for (size_t i = 0; i < run->record_count; i++) {
        const runtime_record *const said = &run->records[i];
        if (said->kind == RECORD_SIGHTING) {
            const unsigned function = said->number[1] % SAMPLE_FUNCTIONS;
            seen->functions[said->number[0] % SIGHTING_COUNT] |= UINT32_C(1)
                                                                 << function;
            seen->stand_ins[function] = (uint8_t)said->number[2];
        }
        if (said->test > 0 && said->test <= tests->length) {
            read_test_record(said, &tests->items[said->test - 1]);
        }
    }
    if (tests->leaked_blocks == 0) {
        tests->leaked_blocks = record_at(run, RECORD_LEAK, 1)->number[1];
    }
    tests->has_survived &= run->finished;
}

test_results run_every_test(judge *self, checker under,
                            const program_plan *plan, run_settings settings,
                            verdict *judged) {
    enum { BUDGET = 40 };
    const unsigned runaway = settings.skipped_test;
    test_results tests = {.runaway = runaway, .has_survived = runaway == 0};
    unsigned spent = runaway > 0 ? COST_OF_A_RUNAWAY : 0;
    bool is_one_by_one = false;
    settings.first_test = 1;
    for (bool goes_on = true; goes_on;) {
        settings.last_test = is_one_by_one ? settings.first_test : 0;
        transcript run = plan_run(self, under, plan, settings);
        const problem what = run.found.what;
        const unsigned reached = is_one_by_one
                                     ? settings.first_test
                                     : last_record(&run, RECORD_TEST)->test;
        const unsigned blamed = is_one_by_one ? reached : run.test;
        const bool has_stopped =
            !run.finished || (what != PROBLEM_NONE && !settings.keeps_going);
        read_results(&run, &tests);
        goes_on = note_machine(&run, judged) && reached > 0 &&
                  reached <= tests.length;
        transcript_free(&run);
        if (goes_on && what != PROBLEM_NONE && blamed == 0 &&
            !settings.keeps_going) {
            /* Some faults, such as reading input, show only after a run. */
            is_one_by_one = true;
            continue;
        }
        if (blamed > 0 && blamed <= tests.length) {
            tests.items[blamed - 1].what = what;
            tests.items[blamed - 1].has_started &= !is_our_fault(what);
        }
        spent += what == PROBLEM_HOARDING || met_a_limit(what)
                     ? COST_OF_A_RUNAWAY
                     : settings.keeps_going;
        goes_on &= (has_stopped || is_one_by_one) && reached < tests.length &&
                   spent < BUDGET;
        settings.first_test = reached + 1;
    }
    if (runaway > 0 && runaway <= tests.length) {
        tests.items[runaway - 1].has_started = true;
    }
    return tests;
}

/* Valgrind has a say in those that pass without it. */
static void add_valgrinds(judge *self, const program_plan *plan,
                          test_results *tests) {
    const run_settings light = {.skipped_test = tests->runaway,
                                .is_light = true};
    const test_results slowly =
        run_every_test(self, CHECKER_MEMCHECK, plan, light, &(verdict){0});
    /* That run may have been the first to find that it cannot start. */
    for (unsigned i = 0; self->tools.checkers.valgrind && i < tests->length;
         i++) {
        test_result *const test = &tests->items[i];
        if (test->has_started && test->what == PROBLEM_NONE) {
            test->has_started =
                i < slowly.length && slowly.items[i].has_started;
            test->what =
                test->has_started ? slowly.items[i].what : PROBLEM_NONE;
        }
    }
    free(slowly.items);
}

test_results judge_each_test(judge *self, const course_step *step) {
    const verdict *const judged = judge_step_at_once(self, step);
    const program_plan plan = plan_alone(self, step);
    const bool is_done = judged->state == STATE_DONE;
    if (judged->waiting_for != 0 || judged->state == STATE_UNJUDGED) {
        return (test_results){0};
    }
    const run_settings settings = {
        .skipped_test =
            met_a_limit(judged->found.what) ? judged->test_number : 0};
    test_results tests = run_every_test(self, main_checker(self), &plan,
                                        settings, &(verdict){0});
    if (!is_done && tests.length > 0 && self->tools.checkers.valgrind) {
        add_valgrinds(self, &plan, &tests);
    }
    for (unsigned i = 0; i < tests.length; i++) {
        test_result *const test = &tests.items[i];
        if (is_done || strcmp(judged->found.test, test->name) == 0) {
            test->what = judged->found.what;
            test->has_started = true;
        } else if (test->measures_growth && test->what == PROBLEM_NONE) {
            test->has_started = false;
        }
    }
    return tests;
}

test_results judge_each_own_test(judge *self, const course_step *step,
                                 bool on_reference) {
    program_plan plan = plan_own_tests(self, step);
    plan = on_reference ? plan_on(plan, NULL) : plan;
    return run_every_test(self, main_checker(self), &plan, (run_settings){0},
                          &(verdict){0});
}
