/* The proof that the suites are right: every correct answer passes, every known
 * mistake is caught with the right diagnosis, and no stub passes or crashes. */
#include "course/mistakes.h"
#include "judge/own_tests.h"
#include "kit/course/judging.h"

static path report_of(const verdict *result) {
    return report_on(&result->found);
}

/* Judges `file` as the step. It waits for Valgrind's search for a cause only if
 * the report lacks `wanted` so far. */
static verdict judge_file(const course_step *step, const char *file,
                          const char *wanted) {
    judge *const opened = judge_with_file(step, file);
    verdict result = *judge_step_at_once(opened, step);
    if (strcasestr(report_of(&result).chars, wanted) == NULL) {
        result = *judge_step(opened, step);
    }
    return result;
}

START_TEST(the_stub_is_to_do_and_compiles_without_a_warning) {
    const course_step *const step = &the_course()->steps[_i];
    const verdict result =
        judge_file(step, step_source(step, STUBS_FOLDER).chars, "");
    ck_assert_msg(result.state == STATE_TO_DO, "%s: %s", step->stem,
                  report_of(&result).chars);
    ck_assert_str_eq(result.warnings, "");
}
END_TEST

START_TEST(the_reference_and_two_other_answers_are_done) {
    string_list files = {0};
    list_correct_answers(&the_course()->steps[_i], &files);
    ck_assert_uint_ge(files.length, 3);
    for (size_t i = 0; i < files.length; i++) {
        const verdict result =
            judge_file(&the_course()->steps[_i], files.items[i], "");
        ck_assert_msg(result.state == STATE_DONE, "%s: %s", files.items[i],
                      report_of(&result).chars);
        ck_assert(result.checkers.sanitizers && result.used_valgrind);
        ck_assert_str_eq(result.warnings, "");
        ck_assert_uint_eq(result.unregistered.count, 0);
    }
    strings_free(&files);
}
END_TEST

START_TEST(six_or_more_mistakes_each_get_the_right_diagnosis) {
    string_list files = {0};
    text misses = {0};
    list_mistakes(&the_course()->steps[_i], &files);
    ck_assert_uint_ge(files.length, 6);
    for (size_t i = 0; i < files.length; i++) {
        text wanted = {0};
        ck_assert_msg(mistake_field(files.items[i], "Expect", &wanted),
                      "%s has no Expect line", files.items[i]);
        const verdict result =
            judge_file(&the_course()->steps[_i], files.items[i], wanted.chars);
        if (result.state != STATE_FAILING ||
            strcasestr(report_of(&result).chars, wanted.chars) == NULL) {
            text_addf(&misses, "\n%s should say \"%s\", not: %.300s",
                      files.items[i], wanted.chars, report_of(&result).chars);
        }
        text_free(&wanted);
    }
    ck_assert_msg(misses.length == 0, "%.3500s", text_string(&misses));
    strings_free(&files);
}
END_TEST

START_TEST(the_model_tests_catch_every_mistake_and_the_starter_only_some) {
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
END_TEST

START_TEST(the_starter_tests_pass_on_the_reference) {
    const course_step *const step = &the_course()->steps[_i];
    const path folder = path_of("build/check/starters/%s", step->stem);
    ck_assert(file_copy(step_source(step, SOLUTIONS_FOLDER).chars,
                        step_source(step, folder.chars).chars));
    ck_assert(file_copy(step_own_tests(step, STUBS_FOLDER).chars,
                        step_own_tests(step, folder.chars).chars));
    judge *const opened = judge_open_on(folder.chars);
    const verdict result = judge_own_tests_on_own_code(opened, step);
    judge_close(opened);
    ck_assert_msg(result.state == STATE_DONE, "%s: %s", step->stem,
                  report_of(&result).chars);
    ck_assert_str_eq(result.warnings, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, judge_close_shared);
    const int steps = (int)the_course()->length;
    tcase_add_loop_test(tests, the_stub_is_to_do_and_compiles_without_a_warning,
                        0, steps);
    tcase_add_loop_test(tests, the_reference_and_two_other_answers_are_done, 0,
                        steps);
    tcase_add_loop_test(
        tests, six_or_more_mistakes_each_get_the_right_diagnosis, 0, steps);
    tcase_add_loop_test(tests, the_starter_tests_pass_on_the_reference, 0,
                        steps);
    tcase_add_loop_test(
        tests, the_model_tests_catch_every_mistake_and_the_starter_only_some, 0,
        steps);
}
