#include "tutor/tutor.h"

#include "explain/explain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_failed(const test_result *test) {
    return test->has_started && test->what != PROBLEM_NONE;
}

static void print_result(const test_result *test) {
    enum { LABEL = 8 };
    finding found = {.what = is_wrong_answer(test->what) ? PROBLEM_WRONG_ANSWER
                                                         : test->what};
    SET_STRING(found.test, test->name);
    SET_STRING(found.name, test->what == PROBLEM_TO_DO ? "It" : "some");
    const explanation words = explain(&found);
    const short_string reason = string_of(
        " (%.*s)", (int)strcspn(words.headline, ":."), words.headline);
    string_list lines = {0};
    wrap_line(STRING("%s%s", words.test, has_failed(test) ? reason.chars : ""),
              SCREEN_WIDTH - LABEL, 0, &lines);
    static const char *const labels[] = {
        [INK_RED] = "failed", [INK_GREEN] = "passed", [INK_YELLOW] = "not run"};
    const ink color = has_failed(test)    ? INK_RED
                      : test->has_started ? INK_GREEN
                                          : INK_YELLOW;
    printf("%s%-*s%s", screen_ink(color), LABEL, labels[color],
           screen_ink(INK_PLAIN));
    for (size_t i = 0; i < lines.length; i++) {
        printf("%*s%s\n", i == 0 ? 0 : LABEL, "", lines.items[i]);
    }
    strings_free(&lines);
}

void print_every_test(tutor *self, const course_step *step) {
    const test_results tests = judge_each_test(self->opened, step);
    size_t passed = 0;
    for (size_t i = 0; i < tests.length; i++) {
        print_result(&tests.items[i]);
        passed += tests.items[i].has_started && !has_failed(&tests.items[i]);
    }
    if (tests.length > 0) {
        say("%s: %zu of %u tests pass.\n\n", step->stem, passed, tests.length);
    }
    free(tests.items);
}

void print_failing_own_tests(tutor *self, const course_step *step,
                             bool on_reference) {
    const test_results tests =
        judge_each_own_test(self->opened, step, on_reference);
    text names = {0};
    size_t failed = 0;
    size_t unknown = 0;
    for (size_t i = 0; i < tests.length; i++) {
        unknown += !tests.items[i].has_started;
        if (has_failed(&tests.items[i])) {
            text_add_item(&names, ", ", tests.items[i].name);
            failed++;
        }
    }
    if (failed > 0) {
        say("On %s, %zu of %u fail%s%s: %s",
            on_reference ? "the reference" : "your code", failed, tests.length,
            failed == 1 ? "s" : "",
            unknown > 0 ? STRING(", and %zu did not run", unknown) : "",
            text_string(&names));
    }
    text_free(&names);
    free(tests.items);
}
