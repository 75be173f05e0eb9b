#include "judge/sample.h"

#include <signal.h>
#include <string.h>

/* An answer that guesses may beat the best constant by this share of cases. */
#define CASES_FOR_ONE_LUCKY 20

/* What one function may cost in new starts. */
enum { BUDGET = 80, COST_OF_A_RUNAWAY = 20, MOST_ENDINGS_IN_A_ROW = 10 };

typedef struct {
    unsigned spent, endings_in_a_row;
} function_cost;

/* NULL if there is no room for another. */
static function_tally *tally_of(answer_tallies *tallies, const char *name) {
    for (size_t i = 0; i < tallies->function_count; i++) {
        if (strcmp(tallies->functions[i].name, name) == 0) {
            return &tallies->functions[i];
        }
    }
    if (tallies->function_count == SAMPLE_FUNCTIONS) {
        return NULL;
    }
    function_tally *const added =
        &tallies->functions[tallies->function_count++];
    SET_STRING(added->name, name);
    return added;
}

void tally_tests(const transcript *run, answer_tallies *tallies,
                 test_set *to_do) {
    for (size_t i = 0; i < run->test_count; i++) {
        const planned_test *const test = &run->tests[i];
        function_tally *const function =
            test->passed && test->function[0] != '\0'
                ? tally_of(tallies, test->function)
                : NULL;
        if (function != NULL) {
            function->tests_passed[test->group]++;
        }
        if (test->met_todo && i < COUNT_OF(to_do->has)) {
            to_do->has[i] = true;
        }
        tallies->mishandles_failure |=
            test->group == GROUP_ALLOCATION && test->has_started &&
            !test->passed && !test->met_todo && !test->is_wrong_anyway;
    }
    if (tallies->leaked_blocks == 0) {
        tallies->leaked_blocks = run->leaked_blocks;
    }
}

static bool ran_away(const transcript *run) {
    const problem what = run->found.what;
    return (what >= PROBLEM_HOARDING && what != PROBLEM_EXIT) ||
           (run->process.ending == ENDED_BY_SIGNAL &&
            (run->process.code == SIGVTALRM || run->was_killed));
}

/* Returns whether the function whose case ended the run is to be given up. */
static bool charge(const transcript *run, function_cost *costs) {
    for (size_t i = 0; i < SAMPLE_FUNCTIONS; i++) {
        if (run->sample.marked[i] > 0) {
            costs[i].endings_in_a_row = 0;
        }
    }
    function_cost *const cost = &costs[run->sample.last_function];
    cost->spent += ran_away(run) ? COST_OF_A_RUNAWAY : 1;
    return ++cost->endings_in_a_row == MOST_ENDINGS_IN_A_ROW ||
           cost->spent >= BUDGET;
}

static void add_marks(const sample_marks *run, function_tally *sums) {
    for (size_t i = 0; i < SAMPLE_FUNCTIONS; i++) {
        if (run->functions[i].cases > 0) {
            sums[i] = run->functions[i];
            sums[i].trivial += sums[i].cases / CASES_FOR_ONE_LUCKY;
        } else {
            sums[i].right += run->functions[i].right;
            sums[i].nearly += run->functions[i].nearly;
        }
    }
}

/* The functions that have cases replace those that the tests have named. */
static void keep_sampled(const function_tally *sums, answer_tallies *tallies) {
    answer_tallies named = *tallies;
    tallies->function_count = 0;
    for (size_t i = 0; i < SAMPLE_FUNCTIONS && sums[i].cases > 0; i++) {
        const function_tally *const tested = tally_of(&named, sums[i].name);
        function_tally *const kept =
            &tallies->functions[tallies->function_count++];
        *kept = sums[i];
        if (tested != NULL) {
            memcpy(kept->tests_passed, tested->tests_passed,
                   sizeof kept->tests_passed);
        }
    }
}

bool tally_cases(judge *self, const program *built, verdict *judged) {
    function_tally sums[SAMPLE_FUNCTIONS] = {0};
    function_cost costs[SAMPLE_FUNCTIONS] = {0};
    run_settings settings = {.first_case = 1, .is_brief = true};
    unsigned leaked = 0;
    bool has_survived = true;
    for (bool goes_on = true; goes_on;) {
        transcript run = server_run(self, main_checker(self), built, settings);
        const sample_marks *const marks = &run.sample;
        add_marks(marks, sums);
        leaked = marks->most_leaked > leaked ? marks->most_leaked : leaked;
        judged->is_near_limit |= run.is_near_limit;
        has_survived &= run.finished || run.met_todo;
        goes_on = !run.finished && marks->last_case >= settings.first_case;
        if (is_our_fault(run.found.what)) {
            judged->found = run.found;
            goes_on = false;
        } else if (goes_on && charge(&run, costs)) {
            settings.skipped_functions |= UINT32_C(1) << marks->last_function;
        }
        settings.first_case = marks->last_case + 1;
        transcript_free(&run);
    }
    keep_sampled(sums, &judged->tallies);
    /* A test may make many calls before its leaks are counted. */
    if (leaked > 0) {
        judged->tallies.leaked_blocks = leaked;
    }
    return has_survived;
}

bool shows_work(const answer_tallies *tallies) {
    for (size_t i = 0; i < tallies->function_count; i++) {
        if (beats_trivial(&tallies->functions[i])) {
            return true;
        }
    }
    return false;
}
