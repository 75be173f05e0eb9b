/* make my-tests: the student's tests on their own code, then on ours. */
#include "tutor/commands.h"
#include "tutor/report.h"
#include "tutor/screen.h"

#include <string.h>

enum { DETAIL_LINES = 9 };

static void show_own_run(const verdict *result) {
    string_list lines = {0};
    if (result->state == STATE_DONE) {
        strings_addf(&lines, "On your code: %sall pass.%s",
                     screen_ink(INK_GREEN), screen_ink(INK_PLAIN));
    } else {
        report_fault("On your code", result, DETAIL_LINES, &lines);
        report_advice(result, &lines);
    }
    report_remarks(result->warnings, result->prints, DETAIL_LINES, &lines);
    if (strstr(result->warnings, "_test.c") != NULL &&
        strstr(result->warnings, "[-Wunused-variable]") != NULL) {
        wrap_text("A test runs only if add_my_tests has a tcase_add_test line "
                  "for it.",
                  0, 1, &lines);
    }
    wrap_text(result->unchecked, 0, 2, &lines);
    print_lines(&lines, 0);
    strings_free(&lines);
}

static void show_score(const own_tests_verdict *score) {
    switch (score->state) {
    case OWN_TESTS_SCORED:
        say("On the reference and the other correct answers: all pass.\n"
            "On the known mistakes: they catch %u of %u.",
            score->caught, score->known);
        if (score->nudge[0] != '\0') {
            say("One that got away: %s", score->nudge);
        }
        break;
    case OWN_TESTS_WRONG:
        say("On a correct answer they fail, so they catch 0 of %u known "
            "mistakes.\n%s%s",
            score->known, score->detail, score->nudge);
        break;
    case OWN_TESTS_UNSCORED:
        say("They ran on your code only. %s", score->detail);
        break;
    default:
        say("They could not be scored. %s", score->detail);
    }
}

bool command_my_tests(lesson *today) {
    const course_step *const step = lesson_step(today);
    if (step == NULL || lesson_judge(today) == NULL) {
        return false;
    }
    const path tests = step_own_tests(step, today->folder.chars);
    say("Your tests in %s", tests.chars);
    const verdict own = judge_own_tests_on_own_code(today->opened, step);
    show_own_run(&own);

    const own_tests_verdict score = judge_own_tests(today->opened, step);
    /* Tests that cannot be built have just been reported. */
    if ((score.state != OWN_TESTS_BROKEN && score.state != OWN_TESTS_MISSING) ||
        own.state == STATE_DONE) {
        show_score(&score);
    }
    return own.state == STATE_DONE && (score.state == OWN_TESTS_SCORED ||
                                       score.state == OWN_TESTS_UNSCORED);
}
