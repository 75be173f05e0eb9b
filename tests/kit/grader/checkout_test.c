/* What a student does: `make grade` and `make submit`. */
#include "kit/grader/support.h"

#include <sys/stat.h>

static path student_edition(void) {
    const path kit = in_scratch("my kit");
    make_kit_copy();
    assert_status(
        in_kit("rm -r solutions harness/grader harness/make/grader.mk "
               "&& mv ../kit '%s'",
               kit.chars),
        0);
    scratch_file("my kit/exercises/" STEP_FILE, RIGHT_STEP);
    return kit;
}

START_TEST(a_checkout_is_scored_as_the_class_grader_scores_it) {
    ck_assert(file_copy("solutions/mistakes/02_count_pair_less/y_first.c",
                        in_scratch("class/ada/" STEP_FILE).chars));
    assert_status(grade_class_with(""), 0);
    const shell_result own = shell("make grade STEP=02 SEED=424242 FROM=%s",
                                   in_scratch("class/ada").chars);
    assert_status(own, 0);
    ck_assert_int_gt(total_of("ada"), 0);
    assert_contains(own.output, path_of("Total: %s of 5\n",
                                        points_numeral(total_of("ada")).chars)
                                    .chars);
}
END_TEST

START_TEST(the_student_edition_scores_itself_and_says_what_it_cannot) {
    const path kit = student_edition();
    const shell_result own =
        shell("cd '%s' && make grade STEP=02,03", kit.chars);
    assert_status(own, 0);
    assert_contains(own.output, "Total: 4.5 of 22.5\n");
    assert_contains(own.output, "Your own tests can earn 2.5 more");
    const shell_result class =
        shell("cd '%s' && make grade SUBMISSIONS=..", kit.chars);
    ck_assert_int_ne(class.status, 0);
    assert_contains(class.output, "student edition");
}
END_TEST

START_TEST(what_is_submitted_is_graded_alone_or_in_a_download) {
    const path kit = student_edition();
    scratch_file("my kit/exercises/helper.c", "");
    scratch_file("my kit/exercises/notes.txt", "");
    const shell_result packed = shell("cd '%s' && make submit", kit.chars);
    assert_status(packed, 0);
    assert_contains(packed.output, "LEFT OUT");
    const path archive = path_of("%s/build/submission.tar.gz", kit.chars);
    const char *const listed = shell("tar tzf '%s'", archive.chars).output;

    assert_status(
        grade_class_with(path_of("SUBMISSIONS='%s'", archive.chars).chars), 0);
    ck_assert_int_eq(total_of("submission"), 450);
    static text taken;
    const intake_notes *const files = &result_of("submission")->files;
    for (size_t i = 0; i < files->taken.length; i++) {
        text_addf(&taken, "%s\n", files->taken.items[i]);
    }
    ck_assert_str_eq(text_string(&taken), listed);
    ck_assert_uint_eq(files->flags.length + files->ignored.length, 0);

    ARCHIVE("class/all.zip", "ada_4107_5_submission-1.tar.gz",
            "@my kit/build/submission.tar.gz");
    assert_status(grade_class_with(""), 0);
    ck_assert_int_eq(total_of("ada_4107"), 450);
}
END_TEST

START_TEST(a_file_that_hangs_the_compiler_is_the_students_fault) {
    const path pipe = in_scratch("pipe");
    ck_assert_int_eq(mkfifo(pipe.chars, 0600), 0);
    scratch_file("ada/" STEP_FILE,
                 path_of("#include \"%s\"\n", pipe.chars).chars);
    const shell_result own =
        shell("make grade STEP=02 FROM=%s/ada", scratch_folder());
    assert_status(own, 0);
    assert_contains(own.output, "Total: 0 of 5\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_checkout_is_scored_as_the_class_grader_scores_it);
    tcase_add_test(tests,
                   the_student_edition_scores_itself_and_says_what_it_cannot);
    tcase_add_test(tests, what_is_submitted_is_graded_alone_or_in_a_download);
    tcase_add_test(tests, a_file_that_hangs_the_compiler_is_the_students_fault);
}
