/* Tallies for a step with no model, in which its tests stand for the cases. */
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

/* A function's trivial answers each leave the answer's other functions as they
 * are. So one that does no more than any of them gets just what that gets. */
typedef struct {
    test_results tests;
    test_results *by_stand_in[SAMPLE_FUNCTIONS];
    unsigned stand_ins[SAMPLE_FUNCTIONS];
} comparison;

static void add_stand_in(marking *self, comparison *runs, size_t function,
                         run_settings settings) {
    const bool was_near_limit = self->marks.judged.is_near_limit;
    APPEND(runs->by_stand_in[function], runs->stand_ins[function],
           mark_tests(self, settings));
    self->marks.judged.is_near_limit = was_near_limit;
}

/* Returns whether there was one that `settings` did not yet stand in for. */
static bool stand_in_for_todos(const course_step *step,
                               const test_results *tests,
                               run_settings *settings) {
    bool has_found = false;
    for (size_t f = 0; f < step->function_count; f++) {
        for (unsigned i = 0; i < tests->length; i++) {
            if (settings->stand_ins[f] == STAND_IN_NONE &&
                strcmp(tests->items[i].todo, step->functions[f]) == 0) {
                settings->stand_ins[f] = STAND_IN_ZERO;
                has_found = true;
            }
        }
    }
    return has_found;
}

static bool calls_function(const test_result *test, size_t function) {
    return (test->calls >> function & 1) != 0;
}

/* A test that fails is not held against it if it also calls one of `idle`. */
static function_tally count_from(test_group first, const comparison *runs,
                                 size_t function, uint32_t idle) {
    function_tally made = {0};
    for (unsigned k = 0; k < runs->stand_ins[function]; k++) {
        unsigned trivial = 0;
        made.cases = made.right = 0;
        for (unsigned i = 0; i < runs->tests.length; i++) {
            const test_result *const test = &runs->tests.items[i];
            if (test->group >= first && test->group != GROUP_ALLOCATION &&
                calls_function(test, function) &&
                (test->passed || (test->calls & idle) == 0)) {
                made.cases++;
                made.right += test->passed;
                trivial += runs->by_stand_in[function][k].items[i].passed;
            }
        }
        made.trivial = trivial > made.trivial ? trivial : made.trivial;
    }
    return made;
}

/* Whether any test tells a trivial answer from a right one. */
static bool is_telling(const function_tally *of) {
    return of->trivial < of->cases;
}

/* The examples can be copied from the handout, so they come last. */
static function_tally count_function(const comparison *runs, size_t function,
                                     uint32_t idle) {
    const function_tally edges = count_from(GROUP_EDGES, runs, function, idle);
    return is_telling(&edges)
               ? edges
               : count_from(GROUP_EXAMPLES, runs, function, idle);
}

static double share_of(const function_tally *of) {
    return ((double)of->right - of->trivial) / (of->cases - of->trivial);
}

/* A test that passes counts for the weakest function that it calls. */
static void count_functions(const course_step *step, const comparison *runs,
                            answer_tallies *tallies) {
    uint32_t idle = 0;
    for (size_t f = 0; f < step->function_count; f++) {
        const function_tally its = count_function(runs, f, 0);
        idle |= (uint32_t)(is_telling(&its) && !beats_trivial(&its)) << f;
    }
    function_tally *kept[SAMPLE_FUNCTIONS] = {NULL};
    for (size_t f = 0; f < step->function_count; f++) {
        function_tally its =
            count_function(runs, f, (idle >> f & 1) != 0 ? 0 : idle);
        if (is_telling(&its)) {
            SET_STRING(its.name, step->functions[f]);
            kept[f] = &tallies->functions[tallies->function_count++];
            *kept[f] = its;
        }
    }
    for (unsigned i = 0; i < runs->tests.length; i++) {
        const test_result *const test = &runs->tests.items[i];
        function_tally *weakest = NULL;
        for (size_t f = 0; f < step->function_count; f++) {
            if (kept[f] != NULL && calls_function(test, f) &&
                (weakest == NULL || share_of(kept[f]) < share_of(weakest))) {
                weakest = kept[f];
            }
        }
        if (weakest != NULL) {
            weakest->tests_passed[test->group] += test->passed;
        }
    }
}

static void compare_functions(marking *self, comparison *runs,
                              run_settings settings) {
    const course_step *const step = self->plan.step;
    runs->tests = mark_tests(self, settings);
    while (stand_in_for_todos(step, &runs->tests, &settings)) {
        free(runs->tests.items);
        runs->tests = mark_tests(self, settings);
    }
    for (size_t f = 0; f < step->function_count; f++) {
        run_settings replaced = settings;
        for (unsigned k = 0; k < runs->tests.seen.stand_ins[f]; k++) {
            replaced.stand_ins[f] = (uint8_t)(STAND_IN_ZERO + k);
            add_stand_in(self, runs, f, replaced);
        }
    }
    count_functions(step, runs, &self->marks.tallies);
    free(runs->tests.items);
}

/* With no proxy to show which function a test calls, they count as one. */
static void compare_whole(marking *self, comparison *runs) {
    for (int value = 0; value <= 1; value++) {
        text code = constant_answer(self->plan.step, value);
        self->plan.answer.code = &code;
        add_stand_in(self, runs, 0, (run_settings){0});
        self->plan.answer.code = NULL;
        text_free(&code);
    }
    const test_result *const with_zero = runs->by_stand_in[0][0].items;
    for (unsigned i = 0; i < runs->tests.length; i++) {
        test_result *const test = &runs->tests.items[i];
        test->calls = 1;
        test->passed |= test->todo[0] != '\0' && with_zero[i].passed;
    }
    if (with_zero->has_started) {
        self->marks.tallies.functions[0] = count_function(runs, 0, 0);
        self->marks.tallies.function_count = 1;
    }
}

void mark_against_trivial(marking *self, const test_results *tests) {
    comparison runs = {.tests = *tests};
    if (tests->seen.functions[SIGHTING_CALL] != 0) {
        compare_functions(self, &runs,
                          (run_settings){.skipped_test = tests->runaway});
    } else {
        compare_whole(self, &runs);
    }
    for (size_t f = 0; f < SAMPLE_FUNCTIONS; f++) {
        for (unsigned k = 0; k < runs.stand_ins[f]; k++) {
            free(runs.by_stand_in[f][k].items);
        }
        free(runs.by_stand_in[f]);
    }
}
