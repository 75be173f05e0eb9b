/* What make test shows of a failure, and how it fits the screen. */
#include "kit/tutor/student.h"

#define STEP_01 "exercises/01_num_occurrences.c"

static const struct {
    const char *statements, *with_gdb, *in_any_case;
} failures[] = {
    {"for (size_t i = 0; i <= list.length; i++) list.equal(value, "
     "slice_at(list, i));",
     "list.length = 10", "at:       " STEP_01 ":7:"},
    /* GCC's own record of where `cell` lies is wrong once UBSan is called. */
    {"size_t use(posn); return use((posn){1, 1}); }\nsize_t use(posn cell) { "
     "int *p = NULL, c = -1; *p = cell.x + c; return 0; }\nsize_t rest(slice "
     "list, const void *value) {",
     "values:   p = NULL", "A NULL pointer"},
    {"int steps[8] = {0}; for (int k = 1; k <= 8; k++) steps[0] += steps[k];",
     "k = 8", "at:       " STEP_01 ":7:"},
    {"cell_list none = {0}; none.items[none.length] = (posn){1, 1};",
     "none.items = NULL", "at:       " STEP_01 ":7:"},
    {"size_t extra; if (value) return extra;",
     "`extra` is read before it has been set", "uses an uninitialised value"},
    {"size_t i = 0;\nwhile (i < list.length) {}",
     "loop:     " STEP_01 ":8: while (i < list.length) {}\nvalues:   i = 0",
     "endless loop"},
};

START_TEST(gdb_adds_the_values) {
    count_after(failures[_i].statements);
    const char *const report = in_kit("make test STEP=1").output;
    assert_contains(report, failures[_i].with_gdb);
    assert_contains(report, failures[_i].in_any_case);
    assert_lacks(report, "cell.x = 0");
    assert_fits_the_screen(report);
}
END_TEST

START_TEST(the_report_goes_on_if_gdb_does_not_work) {
    write_tool("gdb", "exit 1");
    count_after(
        path_of("%s /* and no gdb */" NO_SEARCH, failures[0].statements).chars);
    const char *const report = in_kit(WITH_TOOLS "make test STEP=1").output;
    assert_lacks(report, "values:");
    assert_contains(report, failures[0].in_any_case);
    assert_contains(report, "past the end of a block of 40 bytes");
}
END_TEST

START_TEST(a_crowded_report_fits_the_screen_and_keeps_what_matters) {
    write_step("00_neighbors",
               "bool all_neighbors(const cell_list *world, cell_list *out) { "
               "return true; }\n"
               "int main(void) { return 0; }\n"
               "bool neighbors(posn cell, cell_list *out) { int a, b, c;\n"
               "for (int i = 0; i < 9; i++) { puts(\"pushing\");\n"
               "if (!cell_list_push(out, (posn){cell.x + i / 3 - 1, cell.y + i "
               "% 3 - 1}))\n"
               "return false; } return true; }");
    const char *const commands[] = {"make test", "cd exercises && make test"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *const report = in_kit("%s", commands[i]).output;
        assert_fits_the_screen(report);
        assert_contains(report, "expected: [");
        assert_contains(report, "its own neighbour");
        assert_contains(report, "printed:  pushing");
        assert_contains(report, "make try");
    }
}
END_TEST

START_TEST(all_lists_every_test_even_after_a_crash) {
    count_after("if (list.length == 0) abort();\nif (list.length == 3000) "
                "return 1;" NO_SEARCH);
    const shell_result run = in_kit("make test STEP=1 ALL=1");
    assert_status(run, 2);
    assert_contains(run.output, "passed  three occurs twice among the ints\n");
    assert_contains(run.output, "(Your code called abort");
    assert_contains(run.output, "thousands of items (Wrong answer)\n");
    assert_contains(run.output, "passed  random lists");
    assert_contains(run.output, "10 of 12 tests pass");
}
END_TEST

START_TEST(my_tests_counts_and_names_all_that_fail) {
    solve("02");
    scratch_file(
        "kit/exercises/tests/02_count_pair_less_test.c",
        "#include \"life/testing.h\"\n"
        "START_TEST(wrong) { ck_assert(false); } END_TEST\n"
        "START_TEST(right) { ck_assert(true); } END_TEST\n"
        "START_TEST(crashes) { pair_cell((count_pair){0}); } END_TEST\n"
        "void add_my_tests(TCase *tests) { tcase_add_test(tests, wrong);\n"
        "tcase_add_test(tests, right); tcase_add_test(tests, crashes); }\n");
    const char *const report = in_kit("make my-tests STEP=2").output;
    assert_contains(report, "On your code, 2 of 3 fail: wrong, crashes\n");
    assert_contains(report, "On the reference, 2 of 3 fail: wrong, crashes\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_loop_test(tests, gdb_adds_the_values, 0, COUNT_OF(failures));
    tcase_add_test(tests, the_report_goes_on_if_gdb_does_not_work);
    tcase_add_test(tests,
                   a_crowded_report_fits_the_screen_and_keeps_what_matters);
    tcase_add_test(tests, all_lists_every_test_even_after_a_crash);
    tcase_add_test(tests, my_tests_counts_and_names_all_that_fail);
}
