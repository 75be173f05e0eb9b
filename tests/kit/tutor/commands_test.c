/* The tutor's other commands. */
#include "kit/tutor/student.h"

static void write_tests(const char *body) {
    scratch_file(
        "kit/exercises/tests/04_alive_test.c",
        path_of("#include \"life/testing.h\"\n"
                "static bool lives(size_t count) {\n"
                "    posn cell = {0, 0}, *other = malloc(sizeof *other);\n"
                "    *other = (posn){5, 5};\n"
                "    bool result = alive(&(cell_list){other, 1, 1}, "
                "(count_pair){&cell, count});\n"
                "    free(other);\n"
                "    return result;\n}\n"
                "START_TEST(mine) { %s } END_TEST\n"
                "void add_my_tests(TCase *tests) { tcase_add_test(tests, "
                "mine); }\n",
                body)
            .chars);
    assert_status(in_kit("sed -i '1a #include <stdlib.h>' exercises/tests/04*"),
                  0);
}

START_TEST(each_call_gives_one_more_hint_for_the_current_step) {
    solve("00");
    const shell_result first = in_kit("make hint");
    assert_contains(first.output, "Hint 1 of 3 for 01_num_occurrences");
    assert_lacks(first.output, "Hint 2");
    const shell_result second = in_kit("make hint");
    assert_contains(second.output, "Hint 2 of 3");
    assert_lacks(second.output, "Hint 1");
    const shell_result so_far = in_kit("make hint ALL=1");
    assert_contains(so_far.output, "Hint 1 of 3");
    assert_contains(so_far.output, "Hint 2 of 3");
    assert_lacks(so_far.output, "Hint 3");
    assert_contains(in_kit("make hint").output, "Hint 3 of 3");
    const shell_result beyond = in_kit("make hint");
    assert_contains(beyond.output, "no more hints");
    assert_contains(beyond.output, "make hint ALL=1");
    assert_lacks(in_kit("make hint STEP=7").output, "Hint 2");
}
END_TEST

START_TEST(the_solution_is_shown_only_when_done_or_insisted_on) {
    const char *const giveaway = "| bool count_pair_less";
    assert_lacks(in_kit("make solution STEP=2").output, giveaway);
    assert_lacks(in_kit("echo n | make solution STEP=2").output, giveaway);
    assert_contains(in_kit("echo y | make solution STEP=2").output, giveaway);
    solve("02");
    assert_contains(in_kit("make solution STEP=2").output, giveaway);
    assert_contains(in_kit("rm -r solutions; make solution STEP=2").output,
                    "no solutions/");
}
END_TEST

START_TEST(reset_keeps_every_version_even_through_make_clean) {
    assert_status(
        in_kit(
            "for work in first second; do echo $work > exercises/04_alive.c; "
            "make reset STEP=4 || exit; done; make reset STEP=4 && make clean "
            "&& "
            "cmp exercises/04_alive.c harness/course/stubs/04_alive.c"),
        0);
    ck_assert_str_eq(in_kit("cat .backups/*").output, "first\nsecond\n");
}
END_TEST

START_TEST(reset_changes_nothing_if_it_cannot_keep_a_copy) {
    const shell_result run = in_kit(
        "echo work > exercises/04_alive.c; touch .backups; make reset STEP=4");
    assert_status(run, 2);
    assert_contains(run.output, "Cannot copy");
    ck_assert_str_eq(in_kit("cat exercises/04_alive.c").output, "work\n");
}
END_TEST

START_TEST(watch_sees_a_save_by_renaming_that_keeps_size_and_time) {
    count_after("if (1) return 9;" NO_SEARCH);
    const shell_result run = in_kit(
        "make watch STEP=1 > seen & file=exercises/01_num_occurrences.c\n"
        "until grep -qs Watching seen; do sleep 0.05; done\n"
        "sed 's/if (1)/if (0)/' $file > new; touch -r $file new; mv new $file\n"
        "until grep -q ' done$' seen; do sleep 0.05; done; cat seen");
    assert_status(run, 0);
    assert_contains(run.output, "Wrong answer");
    assert_status(
        in_kit("timeout 60 sh -c 'make watch STEP=1 | grep -q Watching'"), 0);
}
END_TEST

START_TEST(one_valgrind_serves_every_step_and_every_save) {
    write_tool("valgrind",
               "echo started >> $LOG; PATH=${PATH#*:} exec valgrind \"$@\"");
    solve("0[124]");
    const shell_result run = in_kit(
        "export LOG=$PWD/log; " WITH_TOOLS
        "make watch > seen & file=exercises/04_alive.c\n"
        "until grep -qs Watching seen; do sleep 0.05; done; echo >> $file\n"
        "until [ $(grep -c Watching seen) = 2 ]; do sleep 0.05; done\n"
        "grep -c '04_alive *done' seen; cat log");
    ck_assert_str_eq(run.output, "2\nstarted\n");
}
END_TEST

START_TEST(debug_stops_in_the_students_function_on_the_shrunk_case) {
    count_after("if (list.length >= 4) return 99;");
    scratch_file(".gdbinit", "set startup-with-shell off\n");
    const shell_result run =
        in_kit("echo 'print list.length' | HOME=$PWD/.. make debug");
    assert_contains(run.output, "01_num_occurrences.c:");
    assert_contains(run.output, "$1 = 4\n");
}
END_TEST

START_TEST(own_tests_earn_catches_only_by_asserting_what_is_true) {
    solve("04");
    write_tests("ck_assert(!lives(2));");
    const shell_result good = in_kit("make my-tests STEP=4");
    assert_status(good, 0);
    assert_lacks(good.output, "catch 0 of");
    assert_contains(good.output, "One that got away");

    write_tests("lives(2); lives(3); ck_assert(true);");
    assert_contains(in_kit("make my-tests STEP=4").output, "they catch 0 of");

    write_tests("ck_assert(lives(2));");
    const shell_result wrong = in_kit("make my-tests STEP=4");
    assert_status(wrong, 2);
    assert_contains(wrong.output, "they catch 0 of");
    assert_contains(wrong.output,
                    "04_alive_test.c:10: Assertion 'lives(2)' failed");
    assert_status(in_kit("make test STEP=4"), 0);
}
END_TEST

START_TEST(without_solutions_own_tests_meet_slips_in_the_students_own_code) {
    assert_contains(in_kit("mv solutions ..; make my-tests STEP=4").output,
                    "on your code only");
    const shell_result starter =
        in_kit("cp ../solutions/04*.c exercises; make my-tests STEP=4");
    assert_status(starter, 0);
    assert_contains(starter.output,
                    " of 12.\nOne that got away, at exercises/04_alive.c:");
    assert_contains(starter.output, "instructor's count uses other mistakes");
    const shell_result full = in_kit(
        "cp ../solutions/tests/04* exercises/tests; make my-tests STEP=4");
    assert_contains(full.output, "they catch 12 of 12");
    assert_lacks(full.output, "got away");
}
END_TEST

START_TEST(help_fits_the_width_of_the_screen) {
    assert_contains(in_kit("make help").output, "make my-tests");
    assert_status(in_kit("make help | grep '.\\{81\\}'"), 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, each_call_gives_one_more_hint_for_the_current_step);
    tcase_add_test(tests, the_solution_is_shown_only_when_done_or_insisted_on);
    tcase_add_test(tests, reset_keeps_every_version_even_through_make_clean);
    tcase_add_test(tests, reset_changes_nothing_if_it_cannot_keep_a_copy);
    tcase_add_test(tests,
                   watch_sees_a_save_by_renaming_that_keeps_size_and_time);
    tcase_add_test(tests,
                   debug_stops_in_the_students_function_on_the_shrunk_case);
    tcase_add_test(tests,
                   own_tests_earn_catches_only_by_asserting_what_is_true);
    tcase_add_test(
        tests, without_solutions_own_tests_meet_slips_in_the_students_own_code);
    tcase_add_test(tests, one_valgrind_serves_every_step_and_every_save);
    tcase_add_test(tests, help_fits_the_width_of_the_screen);
}
