#include "tally/runs.h"

#include <string.h>

bool note_machine(const transcript *run, step_marks *marks) {
    marks->judged.is_near_limit |= run->is_near_limit;
    if (is_our_fault(run->found.what)) {
        marks->judged.found = run->found;
    }
    return !is_our_fault(marks->judged.found.what);
}

static void read_test_record(const record *said, test_mark *test) {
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

static void read_test_records(const transcript *run, test_marks *tests) {
    unsigned planned = 0;
    for (size_t i = 0; i < run->record_count; i++) {
        const record *const said = &run->records[i];
        if (said->kind == RECORD_PLAN && planned < tests->length) {
            tests->items[planned++].group =
                (test_group)(said->number[PLAN_GROUP] % GROUP_COUNT);
        } else if (said->test > 0 && said->test <= tests->length) {
            read_test_record(said, &tests->items[said->test - 1]);
        }
    }
    if (tests->leaked_blocks == 0) {
        tests->leaked_blocks = record_at(run, RECORD_LEAK, 1)->number[1];
    }
    tests->has_survived &= run->finished;
    add_sightings(&tests->seen, run);
}

test_marks mark_tests(judge *self, const program *built, run_settings settings,
                      step_marks *marks) {
    enum { BUDGET = 40 };
    const unsigned runaway = settings.skipped_test;
    test_marks tests = {.runaway = runaway,
                        .length = all_tests(marks).total,
                        .has_survived = runaway == 0};
    tests.items = memset(must_realloc(NULL, tests.length, sizeof *tests.items),
                         0, tests.length * sizeof *tests.items);
    settings.first_test = 1;
    settings.keeps_going = settings.is_brief = true;
    unsigned spent = runaway > 0 ? COST_OF_A_RUNAWAY : 0;
    for (bool goes_on = true; goes_on;) {
        transcript run = server_run(self, main_checker(self), built, settings);
        const problem what = run.found.what;
        const unsigned reached = last_record(&run, RECORD_TEST)->test;
        read_test_records(&run, &tests);
        spent += what == PROBLEM_HOARDING || met_a_limit(what)
                     ? COST_OF_A_RUNAWAY
                     : 1;
        goes_on = note_machine(&run, marks) && !run.finished && reached > 0 &&
                  reached < tests.length && spent < BUDGET;
        settings.first_test = reached + 1;
        transcript_free(&run);
    }
    if (runaway > 0 && runaway <= tests.length) {
        tests.items[runaway - 1].has_started = true;
    }
    return tests;
}
