#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

static unsigned tests_passed(const step_marks *marks) {
    unsigned sum = 0;
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        sum += marks->groups[i].passed;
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

test_results mark_tests(marking *self, run_settings settings) {
    settings.keeps_going = settings.is_brief = true;
    test_results tests =
        run_every_test(self->owner, main_checker(self->owner), &self->plan,
                       settings, &self->marks.judged);
    while (tests.length < self->test_count) {
        APPEND(tests.items, tests.length, (test_result){0});
    }
    tests.length = self->test_count;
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

/* For a step with no model. Only a test that passes when no allocation fails
 * can show how a failure is handled. Returns whether nothing crashed. */
static bool mark_shortage(marking *self, const test_results *usual) {
    run_settings settings = shortage_settings(&usual->seen);
    settings.skipped_test = usual->runaway;
    const test_results tests = mark_tests(self, settings);
    bool has_survived = true;
    for (unsigned i = 0; i < tests.length; i++) {
        const test_result *const test = &tests.items[i];
        const bool is_struck = test->function[0] != '\0';
        if (is_struck && usual->items[i].passed) {
            self->marks.tallies.mishandles_failure |=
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
           (tests_passed(marks) > 0 || is_wrong_answer(what));
}

/* Returns whether nothing crashed or ran away. */
static bool mark_suite(marking *self) {
    step_marks *const marks = &self->marks;
    const verdict *const judged = &marks->judged;
    answer_tallies *const tallies = &marks->tallies;
    const bool ran_away =
        met_a_limit(judged->found.what) && !judged->replay.fails_allocations;
    test_results tests = mark_tests(
        self,
        (run_settings){.skipped_test = ran_away ? judged->test_number : 0});
    count_tests(&tests, marks);
    if (tests.has_survived && tests.seen.functions[SIGHTING_ALLOCATION] != 0) {
        tests.has_survived = mark_shortage(self, &tests);
    }
    if (deserves_cases(marks)) {
        tests.has_survived &= mark_cases(self);
    }
    for (size_t f = 0; f < tallies->function_count; f++) {
        function_tally *const its = &tallies->functions[f];
        for (unsigned i = 0; i < tests.length; i++) {
            const test_result *const test = &tests.items[i];
            its->tests_passed[test->group] +=
                test->passed && strcmp(test->function, its->name) == 0;
        }
    }
    if (tallies->function_count == 0 && deserves_cases(marks) &&
        tests_passed(marks) < tests.length) {
        mark_against_trivial(self, &tests);
    }
    /* A case is one call, but a test may make many before leaks are counted. */
    if (tallies->leaked_blocks == 0) {
        tallies->leaked_blocks = tests.leaked_blocks;
    }
    free(tests.items);
    return tests.has_survived;
}

/* Valgrind is slow, so it is not run on code that can earn nothing by it. */
static bool may_earn_by_valgrind(const marking *self, bool has_survived) {
    const step_marks *const marks = &self->marks;
    bool shows_work = tests_passed(marks) == self->test_count;
    for (size_t i = 0; i < marks->tallies.function_count; i++) {
        shows_work |= beats_trivial(&marks->tallies.functions[i]);
    }
    return !is_our_fault(marks->judged.found.what) &&
           ((has_survived && shows_work) ||
            (marks->judged.measures_growth &&
             marks->groups[GROUP_EXAMPLES].passed > 0));
}

static void mark_memory(marking *self) {
    step_marks *const marks = &self->marks;
    transcript run =
        plan_run(self->owner, CHECKER_MEMCHECK, &self->plan,
                 (run_settings){.is_light = true, .keeps_going = true});
    const bool saw_leak = run.valgrind.what == PROBLEM_LEAK;
    marks->memory_clean = note_machine(&run, &marks->judged) && run.finished &&
                          (saw_leak || run.valgrind.what == PROBLEM_NONE);
    /* A test that fails leaves its own blocks behind. */
    if (marks->tallies.leaked_blocks == 0) {
        marks->tallies.leaked_blocks =
            records_of(&run, RECORD_LEAK) > 0 ||
            (saw_leak && tests_passed(marks) == self->test_count);
    }
    transcript_free(&run);
}

/* Returns false, with the finding, if the answer cannot be built for it. */
static bool mark_under_valgrind(marking *self) {
    verdict *const judged = &self->marks.judged;
    if (!program_build(self->owner, &self->plan, FLAVOR_PLAIN, &(program){0},
                       judged)) {
        return false;
    }
    if (self->marks.memory_clean) {
        mark_memory(self);
    }
    if (judged->measures_growth && !judged->fails_when_large &&
        !is_our_fault(judged->found.what)) {
        const finding first = judged->found;
        growth_check(self->owner, &self->plan, judged);
        /* With no checker, that run can only say of a bad access that it
         * crashed. */
        if (is_about_memory(first.what) &&
            is_about_memory(judged->found.what)) {
            judged->found = first;
        }
    }
    return true;
}

/* Leaks are set aside until all the runs are over. */
static bool rules_out_clean_memory(const finding *found) {
    return (is_about_memory(found->what) && found->what != PROBLEM_LEAK) ||
           met_a_limit(found->what) || found->underlying != PROBLEM_NONE;
}

/* Returns false if the answer is to forfeit its marks. */
static bool mark_fault(marking *self) {
    step_marks *const marks = &self->marks;
    const verdict *const judged = &marks->judged;
    const bool has_survived = judged->used_valgrind || mark_suite(self);
    const bool has_a_chance = may_earn_by_valgrind(self, has_survived);
    marks->memory_clean =
        has_a_chance && has_survived && !rules_out_clean_memory(&judged->found);
    if (judged->measures_growth && !has_a_chance) {
        marks->tallies.function_count = 0; /* its growth is not known */
    }
    const bool stands = !has_a_chance ||
                        !self->owner->tools.checkers.valgrind ||
                        mark_under_valgrind(self);
    marks->tallies.leaked_blocks *= marks->memory_clean;
    marks->memory_clean &= marks->tallies.leaked_blocks == 0;
    return stands;
}

static marking marking_of(judge *owner, const course_step *step,
                          const verdict *judged, bool passes_all) {
    marking made = {
        owner, plan_alone(owner, step),
        .marks = {*judged, .memory_clean = judged->state == STATE_DONE}};
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        const unsigned total = judged->test_counts[i];
        made.marks.groups[i] = (tally){passes_all ? total : 0, total};
        made.test_count += total;
    }
    return made;
}

tally judge_cases(judge *self, const course_step *step) {
    marking answer = marking_of(self, step, judge_step(self, step), false);
    mark_cases(&answer);
    if (answer.marks.tallies.function_count > 0) {
        return cases_right(&answer.marks.tallies);
    }
    const test_results tests = mark_tests(&answer, (run_settings){0});
    count_tests(&tests, &answer.marks);
    free(tests.items);
    return (tally){tests_passed(&answer.marks), answer.test_count};
}

step_marks mark_answer(judge *self, const course_step *step) {
    const verdict *const judged = judge_step(self, step);
    const problem what = judged->found.what;
    marking answer = marking_of(self, step, judged,
                                what == PROBLEM_NONE || judged->used_valgrind);
    step_marks *const marks = &answer.marks;
    if (what == PROBLEM_NONE || answer.test_count == 0) {
        return *marks;
    }
    const working_checkers before = self->tools.checkers;
    const bool is_only_slow = judged->fails_when_large && judged->used_valgrind;
    if (prevents_running(what) || is_our_fault(what) ||
        (!is_only_slow && !mark_fault(&answer))) {
        answer = marking_of(self, step, &marks->judged, false);
        memcpy(marks->tallies.not_run, judged->test_counts,
               sizeof marks->tallies.not_run);
    }
    if (marks->judged.fails_when_large) {
        marks->tallies = (answer_tallies){.fails_when_large = true};
    }
    marks->judged.state = state_after(marks->judged.found.what);
    marks->judged.checkers = self->tools.checkers;
    /* A checker that would not start has been struck off, so begin again. */
    return memcmp(&before, &self->tools.checkers, sizeof before) == 0
               ? *marks
               : mark_answer(self, step);
}
