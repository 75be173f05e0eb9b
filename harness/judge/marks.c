#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

tally all_tests(const step_marks *marks) {
    tally sum = {0};
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        sum.passed += marks->groups[i].passed;
        sum.total += marks->groups[i].total;
    }
    return sum;
}

tally cases_right(const answer_tallies *of) {
    tally sum = {0};
    for (size_t i = 0; i < of->function_count; i++) {
        sum.passed += of->functions[i].right;
        sum.total += of->functions[i].cases;
    }
    return sum;
}

test_results mark_tests(judge *self, const program *built,
                        run_settings settings, step_marks *marks) {
    const unsigned total = all_tests(marks).total;
    settings.keeps_going = settings.is_brief = true;
    test_results tests = run_every_test(self, main_checker(self), built,
                                        settings, &marks->judged);
    tests.items = must_realloc(tests.items, total, sizeof *tests.items);
    for (unsigned i = tests.length; i < total; i++) {
        tests.items[i] = (test_result){0};
    }
    tests.length = total;
    return tests;
}

static void count_tests(const test_results *tests, step_marks *marks) {
    for (unsigned i = 0; i < tests->length; i++) {
        const test_result *const test = &tests->items[i];
        marks->groups[test->group].passed += test->passed;
        marks->tallies.not_run[test->group] += !test->has_started;
        marks->tallies.mishandles_failure |=
            test->group == GROUP_ALLOCATION && test->has_started &&
            !test->passed && test->todo[0] == '\0' && !test->is_wrong_anyway;
    }
}

static void count_tests_of(const test_results *tests,
                           function_tally *function) {
    for (unsigned i = 0; i < tests->length; i++) {
        const test_result *const test = &tests->items[i];
        function->tests_passed[test->group] +=
            test->passed && strcmp(test->function, function->name) == 0;
    }
}

/* For a step with no model. Only a test that passes when no allocation fails
 * can show how a failure is handled. Returns whether nothing crashed. */
static bool mark_shortage(judge *self, const program *built,
                          const test_results *usual, step_marks *marks) {
    run_settings settings = shortage_settings(&usual->seen);
    settings.skipped_test = usual->runaway;
    const test_results tests = mark_tests(self, built, settings, marks);
    bool has_survived = true;
    for (unsigned i = 0; i < tests.length; i++) {
        const test_result *const test = &tests.items[i];
        const bool is_struck = test->function[0] != '\0';
        if (is_struck && usual->items[i].passed) {
            marks->tallies.mishandles_failure |=
                !test->has_leaked || usual->leaked_blocks == 0;
            has_survived &= test->has_leaked || test->failed_assertion;
        }
    }
    free(tests.items);
    return has_survived;
}

/* Code that has never come back with an answer would only do the same again. */
static bool deserves_cases(const step_marks *marks) {
    const problem what = marks->judged.found.what;
    return !is_our_fault(what) &&
           (all_tests(marks).passed > 0 || is_wrong_answer(what));
}

/* Returns whether nothing crashed or ran away. */
static bool mark_suite(judge *self, const program_plan *plan,
                       step_marks *marks) {
    verdict *const judged = &marks->judged;
    answer_tallies *const tallies = &marks->tallies;
    program built;
    if (!program_build(self, plan, flavor_for(main_checker(self)), &built,
                       judged)) {
        return false;
    }
    const unsigned runaway =
        met_a_limit(judged->found.what) && !judged->replay.fails_allocations
            ? judged->test_number
            : 0;
    test_results tests = mark_tests(
        self, &built, (run_settings){.skipped_test = runaway}, marks);
    count_tests(&tests, marks);
    if (tests.has_survived && tests.seen.functions[SIGHTING_ALLOCATION] != 0) {
        tests.has_survived = mark_shortage(self, &built, &tests, marks);
    }
    if (deserves_cases(marks)) {
        tests.has_survived &= mark_cases(self, &built, marks);
    }
    for (size_t i = 0; i < tallies->function_count; i++) {
        count_tests_of(&tests, &tallies->functions[i]);
    }
    if (tallies->function_count == 0 && deserves_cases(marks) &&
        all_tests(marks).passed < tests.length) {
        mark_against_trivial(self, plan, &built, &tests, marks);
    }
    /* A case is one call, but a test may make many before leaks are counted. */
    if (tallies->leaked_blocks == 0) {
        tallies->leaked_blocks = tests.leaked_blocks;
    }
    free(tests.items);
    return tests.has_survived;
}

/* Valgrind is slow, so it is not run on code that can earn nothing by it. */
static bool may_earn_by_valgrind(const step_marks *marks, bool has_survived) {
    const tally tests = all_tests(marks);
    bool shows_work = tests.passed == tests.total;
    for (size_t i = 0; i < marks->tallies.function_count; i++) {
        shows_work |= beats_trivial(&marks->tallies.functions[i]);
    }
    return !is_our_fault(marks->judged.found.what) &&
           ((has_survived && shows_work) ||
            (marks->judged.measures_growth &&
             marks->groups[GROUP_EXAMPLES].passed > 0));
}

static void mark_memory(judge *self, const program *plain, step_marks *marks) {
    transcript run =
        server_run(self, CHECKER_MEMCHECK, plain,
                   (run_settings){.is_light = true, .keeps_going = true});
    const tally tests = all_tests(marks);
    const bool saw_leak = run.valgrind.what == PROBLEM_LEAK;
    marks->memory_clean = note_machine(&run, &marks->judged) && run.finished &&
                          (saw_leak || run.valgrind.what == PROBLEM_NONE);
    /* A test that fails leaves its own blocks behind. */
    if (marks->tallies.leaked_blocks == 0) {
        marks->tallies.leaked_blocks =
            records_of(&run, RECORD_LEAK) > 0 ||
            (saw_leak && tests.passed == tests.total);
    }
    transcript_free(&run);
}

/* Returns false, with the finding, if the answer cannot be built for it. */
static bool mark_under_valgrind(judge *self, const program_plan *plan,
                                step_marks *marks) {
    verdict *const judged = &marks->judged;
    program plain;
    finding growth;
    if (!program_build(self, plan, FLAVOR_PLAIN, &plain, judged)) {
        return false;
    }
    if (marks->memory_clean) {
        mark_memory(self, &plain, marks);
    }
    if (judged->measures_growth && !judged->fails_when_large &&
        !is_our_fault(judged->found.what) &&
        !growth_check(self, plan, &growth, &judged->is_near_limit)) {
        memcpy(growth.source, judged->found.source, sizeof growth.source);
        SET_STRING(growth.step, judged->found.step);
        judged->found = growth;
        judged->fails_when_large = true;
    }
    return true;
}

/* Leaks are set aside until all the runs are over. */
static bool rules_out_clean_memory(const finding *found) {
    return (is_about_memory(found->what) && found->what != PROBLEM_LEAK) ||
           met_a_limit(found->what) || found->underlying != PROBLEM_NONE;
}

/* Returns false if the answer is to forfeit its marks. */
static bool mark_fault(judge *self, const course_step *step,
                       step_marks *marks) {
    const program_plan plan = plan_alone(self, step);
    const verdict *const judged = &marks->judged;
    const bool has_survived =
        judged->used_valgrind || mark_suite(self, &plan, marks);
    const bool has_a_chance = may_earn_by_valgrind(marks, has_survived);
    marks->memory_clean =
        has_a_chance && has_survived && !rules_out_clean_memory(&judged->found);
    if (judged->measures_growth && !has_a_chance) {
        marks->tallies.function_count = 0; /* its growth is not known */
    }
    const bool stands = !has_a_chance || !self->tools.checkers.valgrind ||
                        mark_under_valgrind(self, &plan, marks);
    marks->tallies.leaked_blocks *= marks->memory_clean;
    marks->memory_clean &= marks->tallies.leaked_blocks == 0;
    return stands;
}

static step_marks unmarked(const verdict *judged, bool passes_all) {
    step_marks marks = {*judged, .memory_clean = judged->state == STATE_DONE};
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        const unsigned total = judged->test_counts[i];
        marks.groups[i] = (tally){passes_all ? total : 0, total};
    }
    return marks;
}

tally judge_cases(judge *self, const course_step *step) {
    const program_plan plan = plan_alone(self, step);
    step_marks marks = unmarked(judge_step(self, step), false);
    program built;
    if (!program_build(self, &plan, flavor_for(main_checker(self)), &built,
                       &marks.judged)) {
        return (tally){0};
    }
    mark_cases(self, &built, &marks);
    if (marks.tallies.function_count > 0) {
        return cases_right(&marks.tallies);
    }
    const test_results tests =
        mark_tests(self, &built, (run_settings){0}, &marks);
    count_tests(&tests, &marks);
    free(tests.items);
    return all_tests(&marks);
}

step_marks mark_answer(judge *self, const course_step *step) {
    const verdict *const judged = judge_step(self, step);
    const problem what = judged->found.what;
    step_marks marks =
        unmarked(judged, what == PROBLEM_NONE || judged->used_valgrind);
    if (what == PROBLEM_NONE || all_tests(&marks).total == 0) {
        return marks;
    }
    const working_checkers before = self->tools.checkers;
    const bool is_only_slow = judged->fails_when_large && judged->used_valgrind;
    if (prevents_running(what) || is_our_fault(what) ||
        (!is_only_slow && !mark_fault(self, step, &marks))) {
        marks = unmarked(&marks.judged, false);
        for (size_t i = 0; i < GROUP_COUNT; i++) {
            marks.tallies.not_run[i] = marks.groups[i].total;
        }
    }
    if (marks.judged.fails_when_large) {
        marks.tallies = (answer_tallies){.fails_when_large = true};
    }
    marks.judged.state = state_after(marks.judged.found.what);
    marks.judged.checkers = self->tools.checkers;
    /* A checker that would not start has been struck off, so begin again. */
    return memcmp(&before, &self->tools.checkers, sizeof before) == 0
               ? marks
               : mark_answer(self, step);
}
