/* The versions that the kit keeps of a student's files, and make restore. */
#include "course/history.h"
#include "kit/editions/edition.h"

#include <unistd.h>

#define STEP_FILE "exercises/02_count_pair_less.c"
#define TEST_FILE "exercises/tests/04_alive_test.c"
#define UNPACK_OVER "cp -R harness/course/stubs/. exercises"
#define WARNING "To bring it back: make restore"

START_TEST(work_that_an_archive_replaced_is_missed_and_brought_back) {
    solve("02");
    assert_status(in_kit("echo mine > " TEST_FILE " && make test STEP=02"), 0);
    const shell_result run = in_kit(UNPACK_OVER "; make test");
    assert_contains(run.output,
                    "Your work is gone from " STEP_FILE " and 1 more.");
    assert_fits_the_screen(run.output);
    assert_contains(in_kit("make submit").output, WARNING);

    assert_status(in_kit("echo new > exercises/03_frequencies.c; make restore "
                         "&& cmp " STEP_FILE " solutions/02*.c"),
                  0);
    ck_assert_str_eq(in_kit("cat " TEST_FILE " exercises/03*").output,
                     "mine\nnew\n");
    assert_contains(in_kit("make restore").output, "nothing was changed");

    /* The command that it prints can be pasted. */
    assert_status(in_kit("make restore STEP=02 | sed -n '/^  cp /,+1p' > "
                         "../line; echo slip > " STEP_FILE "; sh ../line; "
                         "cmp " STEP_FILE " solutions/02*.c && cmp " STEP_FILE
                         " " HISTORY_FOLDER "/02*/done.c"),
                  0);
}
END_TEST

START_TEST(a_reset_is_no_loss_but_a_later_one_is) {
    assert_status(in_kit("echo work > " STEP_FILE "; make reset STEP=02"), 0);
    assert_lacks(in_kit("make test").output, WARNING);
    assert_status(in_kit("make restore && grep -q TODO " STEP_FILE), 0);
    assert_status(in_kit("cp .backups/02_count_pair_less.1.c " STEP_FILE
                         "; make restore"),
                  0);
    assert_contains(in_kit("rm " STEP_FILE "; make test").output, WARNING);
    ck_assert_str_eq(in_kit("make restore > /dev/null; cat " STEP_FILE).output,
                     "work\n");
}
END_TEST

START_TEST(only_the_last_versions_are_kept_and_none_that_is_huge) {
    static course all;
    ck_assert(course_load(&all, &(text){0}));
    ck_assert_int_eq(chdir(path_of("%s/kit", scratch_folder()).chars), 0);
    for (int version = 1; version <= MOST_VERSIONS + 5; version++) {
        scratch_file("kit/exercises/mine.h", path_of("%d\n", version).chars);
        history_keep(&all);
        history_keep(&all);
    }
    assert_status(shell("head -c %zu /dev/zero > exercises/mine.h",
                        MOST_VERSION_BYTES + 1),
                  0);
    history_keep(&all);
    ck_assert_str_eq(
        shell("cat " HISTORY_FOLDER "/*/* | sed -n '1p;$p;$='").output,
        "6\n25\n20\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests,
                   work_that_an_archive_replaced_is_missed_and_brought_back);
    tcase_add_test(tests, a_reset_is_no_loss_but_a_later_one_is);
    tcase_add_test(tests,
                   only_the_last_versions_are_kept_and_none_that_is_huge);
}
