/* make dist, and the whole round from the student's archive to the grade. */
#include "kit/tutor/student.h"

#include <ctype.h>

#define STUDENT "'../my course/life-kit'"

static void unpack_student_edition(void) {
    assert_status(
        in_kit("make dist && mkdir '../my course' && "
               "tar xzf build/dist/life-kit-student.tar.gz -C '../my course'"),
        0);
}

static text without_blanks(const char *string) {
    text squeezed = {0};
    for (; *string != '\0'; string++) {
        text_add_bytes(&squeezed, string, !isspace((unsigned char)*string));
    }
    return squeezed;
}

/* The first answer that `folder` quotes four statements of in a row, or "". */
static path answer_found_in(const char *folder) {
    enum { RUN = 4 };
    text everything =
        without_blanks(in_kit("find %s -type f ! -path '*/build/*' -exec cat "
                              "{} + | tr -d '\\0' | grep -a ';'",
                              folder)
                           .output);
    string_list answers = {0};
    strings_add_lines(
        &answers,
        in_kit("ls solutions/*.c solutions/alternatives/*/*.c").output);
    path found = {""};
    for (size_t i = 0; i < answers.length && found.chars[0] == '\0'; i++) {
        string_list lines = {0};
        strings_add_lines(&lines,
                          in_kit("grep ';' %s", answers.items[i]).output);
        const size_t run = lines.length < RUN ? lines.length : RUN;
        for (size_t first = 0; first + run <= lines.length; first++) {
            text quoted = {0};
            for (size_t k = first; k < first + run; k++) {
                text_add(&quoted, lines.items[k]);
            }
            text squeezed = without_blanks(text_string(&quoted));
            if (strstr(text_string(&everything), text_string(&squeezed)) !=
                NULL) {
                found =
                    path_of("%s: %s", answers.items[i], text_string(&quoted));
            }
            text_free(&squeezed);
            text_free(&quoted);
        }
        strings_free(&lines);
    }
    strings_free(&answers);
    text_free(&everything);
    return found;
}

START_TEST(the_student_edition_holds_no_answer_and_no_secret) {
    solve("03"); /* The instructor's own work must not go out either. */
    scratch_file("kit/tests/hidden/03_frequencies_test.c", "/* hidden */");
    scratch_file("kit/.grading-seed", "1");
    scratch_file("kit/harness/lists/cells.c~", "an editor's copy");
    unpack_student_edition();
    ck_assert_str_eq(answer_found_in(STUDENT).chars, "");
    ck_assert_str_ne(answer_found_in("exercises").chars, "");

    const char *const listing =
        in_kit("tar tzf build/dist/life-kit-student.tar.gz").output;
    const char *const unwanted[] = {"solutions", "hidden", "harness/grader",
                                    "grader.mk", ".git/",  "seed",
                                    "~"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++) {
        assert_lacks(listing, unwanted[i]);
    }
    const char *const full =
        in_kit("tar tzf build/dist/instructors-only/*").output;
    assert_contains(full, "life-kit/solutions/03_frequencies.c");
    assert_contains(full, "life-kit/tests/hidden/03_frequencies_test.c");
    assert_lacks(full, ".grading-seed");
}
END_TEST

/* Solves steps 00 and 02 in `folder`, hands them in, and has them graded. */
static void go_round(const char *folder) {
    assert_status(in_kit("cp solutions/0[02]*.c %s/exercises", folder), 0);
    assert_status(
        in_kit("cd %s && make test STEP=0 && make test STEP=2 && make submit",
               folder),
        0);
    const shell_result graded =
        in_kit("make grade SUBMISSIONS=%s/build/submission.tar.gz OUT=../out "
               "SEED=1 STEP=2 && cat ../out/*/*.txt ../out/grades.csv",
               folder);
    assert_status(graded, 0);
    assert_contains(graded.output, "\nsubmission,4");
}

START_TEST(the_student_edition_goes_round_and_says_what_it_cannot_do) {
    unpack_student_edition();
    go_round(STUDENT);
    const char *const working[] = {
        "hint STEP=0", "grade STEP=0", "my-tests STEP=0",
        "explain",     "reset STEP=0", "-C exercises try",
        "help"};
    for (size_t i = 0; i < COUNT_OF(working); i++) {
        assert_status(in_kit("cd " STUDENT " && make %s", working[i]), 0);
    }
    const char *const needing[] = {"solution STEP=0", "life", "install",
                                   "check",           "lint", "dist"};
    for (size_t i = 0; i < COUNT_OF(needing); i++) {
        const shell_result run =
            in_kit("cd " STUDENT " && make %s", needing[i]);
        assert_status(run, 2);
        assert_contains(run.output, "solutions/");
    }
}
END_TEST

START_TEST(a_git_clone_goes_round) {
    assert_status(in_kit("git init -q && git add Makefile exercises harness "
                         "include solutions tests && "
                         "git -c user.name=test -c "
                         "user.email=test@example.invalid commit -qm kit && "
                         "git clone -q \"file://$PWD\" '../my clone'"),
                  0);
    go_round("'../my clone'");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, the_student_edition_holds_no_answer_and_no_secret);
    tcase_add_test(tests,
                   the_student_edition_goes_round_and_says_what_it_cannot_do);
    tcase_add_test(tests, a_git_clone_goes_round);
}
