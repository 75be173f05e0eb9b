/* make my-tests: the student's tests on their own code, then on ours. */
#include "explain/explain.h"
#include "tutor/commands.h"
#include "tutor/report.h"
#include "tutor/screen.h"

enum { DETAIL_LINES = 9 };

static void show_own_run(const verdict *judged) {
    string_list lines = {0};
    if (judged->state == STATE_DONE) {
        strings_addf(&lines, "On your code: %sall pass.%s",
                     screen_ink(INK_GREEN), screen_ink(INK_PLAIN));
    } else {
        report_fault("On your code", &judged->found, DETAIL_LINES, &lines);
        report_advice(&judged->found, &lines);
    }
    text warnings = {0};
    add_warnings(&warnings, judged);
    report_remarks(text_string(&warnings), judged->prints, 2 * DETAIL_LINES,
                   &lines);
    text_free(&warnings);
    wrap_text(explain_unchecked(judged->checkers), 0, 2, &lines);
    print_lines(&lines, 0);
    strings_free(&lines);
}

static void show_score(const own_tests_verdict *score) {
    text remarks = {0};
    add_own_tests_remarks(&remarks, score);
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
            "mistakes.\n%s",
            score->known, text_string(&remarks));
        break;
    case OWN_TESTS_UNSCORED:
        say("They ran on your code only. This copy of the kit has no "
            "solutions/, so there are no known mistakes to try them on.");
        break;
    default:
        say("They could not be scored. %s", text_string(&remarks));
    }
    text_free(&remarks);
}

bool command_my_tests(tutor *self) {
    const course_step *const step = tutor_step(self);
    if (step == NULL || tutor_judge(self) == NULL) {
        return false;
    }
    const path tests = step_own_tests(step, self->folder.chars);
    say("Your tests in %s", tests.chars);
    const verdict own = judge_own_tests_on_own_code(self->opened, step);
    show_own_run(&own);

    const own_tests_verdict score = judge_own_tests(self->opened, step);
    /* Tests that cannot be built have just been reported. */
    if ((score.state != OWN_TESTS_BROKEN && score.state != OWN_TESTS_MISSING) ||
        own.state == STATE_DONE) {
        show_score(&score);
    }
    return own.state == STATE_DONE && (score.state == OWN_TESTS_SCORED ||
                                       score.state == OWN_TESTS_UNSCORED);
}
