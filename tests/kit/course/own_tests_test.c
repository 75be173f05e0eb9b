/* The tests that a student starts from, and those that they could end with. */
#include "judge/marks.h"
#include "kit/course/judging.h"

KIT_LOOP_TEST(the_model_tests_catch_every_mistake_and_the_starter_only_some,
              the_course()->length) {
    if (!file_exists(
            step_own_tests(&the_course()->steps[_i], SOLUTIONS_FOLDER).chars)) {
        count_as_skipped();
        return;
    }
    judge *const opened = judge_open_on(SOLUTIONS_FOLDER);
    const own_tests_verdict score =
        judge_own_tests(opened, &the_course()->steps[_i]);
    judge_close(opened);
    ck_assert_msg(score.state == OWN_TESTS_SCORED, "%s: %s",
                  the_course()->steps[_i].stem, report_on(&score.found).chars);
    ck_assert_msg(score.caught == score.known, "%s: %s",
                  the_course()->steps[_i].stem, score.nudge);
    ck_assert_uint_gt(score.known_beyond_starter, 0);
}

KIT_LOOP_TEST(the_starter_tests_pass_on_the_reference, the_course()->length) {
    const course_step *const step = &the_course()->steps[_i];
    if (!file_exists(step_own_tests(step, STUBS_FOLDER).chars)) {
        count_as_skipped();
        return;
    }
    const path folder = path_of("build/check/starters/%s", step->stem);
    ck_assert(file_copy(step_source(step, SOLUTIONS_FOLDER).chars,
                        step_source(step, folder.chars).chars));
    ck_assert(file_copy(step_own_tests(step, STUBS_FOLDER).chars,
                        step_own_tests(step, folder.chars).chars));
    judge *const opened = judge_open_on(folder.chars);
    const verdict result = judge_own_tests_on_own_code(opened, step);
    judge_close(opened);
    ck_assert_msg(result.state == STATE_DONE, "%s: %s", step->stem,
                  report_on(&result.found).chars);
    ck_assert_str_eq(result.warnings, "");
}
