/* Each step's suite is an ordinary Check program: the line in its opening
 * comment builds it, and the result runs with no help from the harness. */
#include "kit/kit.h"

#include <stdlib.h>

static string_list suites; /* "tests/03_frequencies_test.c" and the like */

/* Only what the line may use, with the reference answers as the exercises. */
static void lay_out_kit(void) {
    assert_status(
        shell("kit=%s/kit; "
              "mkdir -p $kit/exercises $kit/harness $kit/tests && "
              "cp solutions/*.c $kit/exercises && "
              "cp tests/*.[ch] $kit/tests && "
              "cp -R harness/lists $kit/harness && cp -R include $kit",
              scratch_folder()),
        0);
}

/* Leaves the program in a.out. */
static void build_by_hand(const char *suite) {
    const shell_result line = in_kit("sed -n 's|^// *cc |cc |p' %s", suite);
    assert_contains(line.output, STRING("cc -Iinclude %s ", suite));
    const shell_result built = in_kit("%s", line.output);
    assert_status(built, 0);
    ck_assert_str_eq(built.output, "");
}

START_TEST(every_test_that_is_written_runs_and_passes_on_the_reference) {
    const char *const suite = suites.items[_i];
    build_by_hand(suite);
    const shell_result run = in_kit("CK_FORK=yes CK_LOG_FILE_NAME=log ./a.out");
    assert_status(run, 0);

    const shell_result written =
        in_kit("cc -MM -MG %s | grep -o 'tests/[^ ]*\\.c' | "
               "xargs sed -n 's/^START_TEST(\\(.*\\)).*/\\1/p'",
               suite);
    const shell_result passed = in_kit("grep ':P:' log | cut -d: -f5");
    ck_assert_str_eq(passed.output, written.output);
    ck_assert_str_eq(in_kit("grep ':P:' log | cut -d: -f4 | uniq").output,
                     "examples\nedges\n");
}
END_TEST

/* One borrows pointers, and the other hands memory over. */
static const char *const under_valgrind[] = {"tests/03_frequencies_test.c",
                                             "tests/08_run_life_test.c"};

KIT_LOOP_TEST(a_suite_passes_under_plain_valgrind_and_leaks_nothing,
              COUNT_OF(under_valgrind)) {
    build_by_hand(under_valgrind[_i]);
    const shell_result run = in_kit("valgrind ./a.out");
    assert_status(run, 0);
    assert_contains(run.output, "100%: Checks:");
    /* Each forked test has a summary of its own. */
    scratch_file("kit/report", run.output);
    ck_assert_str_eq(in_kit("grep -E 'ERROR SUMMARY: [1-9]|"
                            "(definitely|indirectly) lost: [1-9]' report")
                         .output,
                     "");
}

KIT_TEST(a_known_mistake_fails_the_tests_that_show_it) {
    assert_status(shell("cp solutions/mistakes/03_frequencies/compares_bytes.c "
                        "%s/kit/exercises/03_frequencies.c",
                        scratch_folder()),
                  0);
    build_by_hand("tests/03_frequencies_test.c");
    const shell_result run = in_kit("./a.out");
    assert_status(run, EXIT_FAILURE);
    assert_contains(run.output, ":F:edges:equal_strings_share_a_pair");
    assert_contains(run.output, ":F:edges:equal_structs_share_a_pair");
    assert_contains(run.output, "Failures: 2, Errors: 0");
}

void add_tests(TCase *tests) {
    folder_list("tests", "_test.c", &suites);
    tcase_add_checked_fixture(tests, lay_out_kit, NULL);
    tcase_add_loop_test(
        tests, every_test_that_is_written_runs_and_passes_on_the_reference, 0,
        (int)suites.length);
}
