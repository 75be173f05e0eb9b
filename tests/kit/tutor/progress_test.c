/* make test: the table, which step it talks about, and what it remembers. */
#include "kit/tutor/student.h"

#define WRONG_02                                                               \
    "bool count_pair_less(count_pair a, count_pair b) {\n    return "          \
    "!posn_less(pair_cell(b), pair_cell(a));\n}"

START_TEST(a_fresh_kit_is_all_to_do_and_points_at_the_first_step) {
    const shell_result run = in_kit("make test");
    assert_status(run, 2);
    ck_assert_str_eq(state_in(run.output, "00_"), "to do");
    ck_assert_str_eq(state_in(run.output, "08_"), "to do");
    assert_contains(run.output,
                    "exercises/00_neighbors.c, read handouts/00_neighbors.md");
    assert_lacks(run.output, "\033");
    assert_fits_the_screen(run.output);
}
END_TEST

START_TEST(the_required_steps_are_enough_to_succeed_and_to_run_a_glider) {
    const shell_result early = in_kit("make run");
    assert_status(early, 2);
    assert_contains(early.output, "03_frequencies");
    solve("0[0-8]");
    write_step("09_hashed_generation", "syntax error");
    const shell_result run = in_kit("make test");
    assert_status(run, 0);
    ck_assert_str_eq(state_in(run.output, "all steps together"), "done");
    /* Helpers of one name, and a main, clash neither here nor in the runner. */
    assert_status(
        in_kit("for f in exercises/0[78]*.c; do echo 'int helper(void) { "
               "return 0; } int main(void) { return helper(); }' >> $f; done"),
        0);
    assert_contains(
        in_kit("make run ARGS='--generations 4 --print life106'").output,
        "1 3\n2 1\n2 3\n3 2\n3 3\n");

    /* Right alone, but only because the reference lists pairs in that order. */
    write_step("03_frequencies",
               "bool frequencies(slice list, pair_list *out) {\n"
               "    for (size_t i = list.length; i-- > 0;) {\n"
               "        slice before = list;\n"
               "        before.length = i;\n"
               "        const void *at = slice_at(list, i);\n"
               "        count_pair pair = {at, num_occurrences(list, at)};\n"
               "        if (!num_occurrences(before, at) && "
               "!pair_list_push(out, pair))\n"
               "            return false;\n"
               "    }\n"
               "    return true;\n}");
    assert_status(
        in_kit(
            "sed -i 's/pair_list_free(&living);/& if (counts.length > 1 \\&\\& "
            "counts.items[0].value != touched.items) out->length = 0;/' "
            "exercises/06*"),
        0);
    const shell_result joined = in_kit("make test");
    assert_status(joined, 2);
    ck_assert_str_eq(state_in(joined.output, "06_"), "done");
    ck_assert_str_eq(state_in(joined.output, "all steps together"), "failing");
    assert_fits_the_screen(joined.output);
}
END_TEST

START_TEST(
    a_syntax_error_fails_only_its_own_step_and_only_the_first_is_detailed) {
    solve("06");
    write_step("03_frequencies",
               "bool frequencies(slice list, pair_list *out) { return true }");
    write_step("07_draw_world", "also broken");
    const shell_result run = in_kit("make test");
    ck_assert_str_eq(state_in(run.output, "03_"), "failing");
    ck_assert_str_eq(state_in(run.output, "06_"), "done");
    ck_assert_str_eq(state_in(run.output, "07_"), "failing");
    assert_contains(run.output, "exercises/03_frequencies.c:6:");
    assert_lacks(run.output, "also");
    assert_fits_the_screen(run.output);
}
END_TEST

START_TEST(without_solutions_a_step_waits_for_the_students_own) {
    solve("0[15]");
    assert_status(in_kit("mv solutions ../solutions"), 0);
    const shell_result run = in_kit("make test");
    ck_assert_str_eq(state_in(run.output, "05_"), "waiting for 04");
    ck_assert_str_eq(state_in(run.output, "06_"), "to do, waits for 00");
    assert_status(in_kit("cp ../solutions/04*.c exercises && make test STEP=5"),
                  0);
}
END_TEST

START_TEST(a_step_can_be_named_in_any_usual_way_and_bad_settings_are_named) {
    const char *const spellings[] = {"0",
                                     "00",
                                     "00_neighbors",
                                     "Neighbours",
                                     "all-neighbors",
                                     "exercises/00_neighbors.c",
                                     "step0"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        ck_assert(starts_with(in_kit("make test STEP=%s", spellings[i]).output,
                              "00_neighbors "));
    }
    assert_contains(in_kit("make test STEP=03_alive").output,
                    "no step \"03_alive\"");
    assert_contains(in_kit("make test SEED=-1").output,
                    "SEED takes a whole number");
    assert_contains(in_kit("make test FROM=nowhere").output,
                    "no folder \"nowhere\"");
    assert_contains(in_kit("rm exercises/04*; make test").output, "make reset");
}
END_TEST

START_TEST(a_wrong_answer_is_shrunk_drawn_named_and_the_same_every_time) {
    assert_status(in_kit("sed 's/dx == 0 && dy == 0/0/' solutions/00*.c > "
                         "exercises/00_neighbors.c"),
                  0);
    const shell_result first = in_kit("make test");
    assert_contains(first.output, "call:     neighbors((0,0), &out)");
    assert_contains(first.output, ".O.     O.O        O+O");
    assert_contains(first.output, "its own neighbour");
    assert_fits_the_screen(first.output);
    ck_assert_str_eq(in_kit("make test").output, first.output);
    ck_assert_str_eq(
        in_kit("echo >> exercises/00_neighbors.c; make test").output,
        first.output);
}
END_TEST

START_TEST(an_odd_mistake_gets_no_guess_and_the_seed_picks_the_cases) {
    count_after("if (list.length == 80 + 1) return 1000 + list.item_size;");
    const shell_result run = in_kit("make test STEP=1");
    assert_contains(run.output, "random lists");
    assert_contains(run.output, "\nEdit exercises/01");
    assert_lacks(run.output, "skipped");

    write_step("02_count_pair_less",
               "bool count_pair_less(count_pair a, count_pair b) {\n"
               "    posn p = pair_cell(a);\n"
               "    if (p.x > 9 && p.x < 30) { printf(\"%d %d\", (int)p.x, "
               "(int)p.y); exit(0); }\n"
               "    return posn_less(p, pair_cell(b));\n}" NO_SEARCH);
    const shell_result one = in_kit("make test STEP=2 SEED=1 | grep call:");
    assert_status(one, 0);
    ck_assert_str_ne(in_kit("make test STEP=2 SEED=2 | grep call:").output,
                     one.output);
}
END_TEST

START_TEST(nothing_is_run_again_until_something_that_matters_changes) {
    write_tool("cc", "echo cc >> $LOG; exec gcc \"$@\"");
    write_tool("valgrind",
               "echo valgrind >> $LOG; PATH=${PATH#*:} exec valgrind \"$@\"");
    scratch_file("kit/exercises/mine.h", "#define LESS posn_less\n");
    write_step("02_count_pair_less",
               "#include \"mine.h\"\n"
               "bool count_pair_less(count_pair a, count_pair b) {\n"
               "#ifdef SPOILED\n    return true;\n#endif\n"
               "    return LESS(pair_cell(a), pair_cell(b));\n}" NO_SEARCH);
    const char *const judge =
        "export LOG=$PWD/log; : > log; " WITH_TOOLS "make test STEP=2";
    assert_contains(in_kit("%s && cat log", judge).output, "valgrind");
    assert_status(in_kit("touch exercises/*; %s && test ! -s log", judge), 0);

    /* Each change keeps the file's time, and is undone before the next. */
    const char *const changes[] = {
        "exercises/mine.h s/posn_less/posn_equal/",
        "exercises/02_count_pair_less.c s/LESS/!LESS/",
        "tests/models/02_count_pair_less_model.c "
        "s/expect_right_at_random.*/ck_abort\\(\\)\\;/",
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        assert_status(
            in_kit("set -f -- %s; cp -p $1 old; sed -i $2 $1; touch -r old $1; "
                   "%s; status=$?; mv old $1; exit $status",
                   changes[i], judge),
            2);
    }
    assert_status(in_kit("%s && test ! -s log", judge), 0);
    assert_status(in_kit("%s CFLAGS=-DSPOILED", judge), 2);
    write_tool("cc", "exec gcc -DSPOILED \"$@\"");
    assert_status(in_kit("%s", judge), 2);
}
END_TEST

START_TEST(colour_is_for_terminals_and_can_be_refused) {
    write_step("02_count_pair_less", WRONG_02);
    assert_contains(
        in_kit("TERM=xterm script -qc 'make test STEP=2' /dev/null").output,
        "\033[1;31mfailing");
    const shell_result plain =
        in_kit("NO_COLOR=1 TERM=xterm script -qc 'make test STEP=2' /dev/null");
    assert_contains(plain.output, "failing");
    assert_lacks(plain.output, "\033");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests,
                   a_fresh_kit_is_all_to_do_and_points_at_the_first_step);
    tcase_add_test(
        tests, the_required_steps_are_enough_to_succeed_and_to_run_a_glider);
    tcase_add_test(
        tests,
        a_syntax_error_fails_only_its_own_step_and_only_the_first_is_detailed);
    tcase_add_test(tests, without_solutions_a_step_waits_for_the_students_own);
    tcase_add_test(
        tests, a_step_can_be_named_in_any_usual_way_and_bad_settings_are_named);
    tcase_add_test(
        tests, a_wrong_answer_is_shrunk_drawn_named_and_the_same_every_time);
    tcase_add_test(tests,
                   an_odd_mistake_gets_no_guess_and_the_seed_picks_the_cases);
    tcase_add_test(tests,
                   nothing_is_run_again_until_something_that_matters_changes);
    tcase_add_test(tests, colour_is_for_terminals_and_can_be_refused);
}
