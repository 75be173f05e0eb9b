/* Counting a failing answer's cases, however it fails. */
#include "kit/grader/support.h"

static void grade_by_tests(const char *more) {
    assert_status(
        grade_class_with(STRING("%s %s", more, rubric_for_code("off").chars)),
        0);
}

static unsigned cases_right(const char *slug) {
    return result_of(slug)->card.steps[0].code.tallies.functions[0].right;
}

KIT_TEST(an_honest_todo_earns_no_less_than_a_constant) {
    static const char *const bodies[] = {"TODO(world, out)", "return false",
                                         "return true"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        const path file =
            scratch_file(PATH("class/s%zu/00_neighbors.c", i), "");
        assert_status(shell("sed 's/TODO(world, out)/%s/' "
                            "tests/kit/grader/cases/00_half_done.c > %s",
                            bodies[i], file.chars),
                      0);
    }
    grade_by_tests("STEP=00");
    ck_assert_int_ge(total_of("s0"), 400);
    ck_assert_int_ge(total_of("s0"), total_of("s1"));
    ck_assert_int_ge(total_of("s0"), total_of("s2"));
}

/* It crashes when y alone puts the first cell first: a ninth of the cases. */
KIT_TEST(cases_go_on_after_a_crash_and_repeat_exactly) {
    static const char crashing[] = "#include <stdlib.h>\n" STEP_RETURNING(
        "pair_cell(a).x == pair_cell(b).x && pair_cell(a).y < pair_cell(b).y "
        "? (abort(), false) : " RIGHT_ANSWER);
    scratch_file("class/ada/" STEP_FILE, crashing);
    scratch_file("class/bo/" STEP_FILE, crashing);
    grade_by_tests("");
    ck_assert_uint_eq(cases_right("ada"), SAMPLE_CASES - SAMPLE_CASES / 9);
    ck_assert_int_gt(total_of("ada"), 90);
    ck_assert_int_eq(total_of("ada"), total_of("bo"));
}

/* It spins on a fifth of the cases, for 9 s if nothing stops it. */
KIT_TEST(a_function_that_keeps_running_away_is_given_up) {
    scratch_file("class/ada/" STEP_FILE,
                 "#include \"life.h\"\n#include <time.h>\n" STEP_START
                 "const bool spins = a.count > 4 && b.count > 4;\n"
                 "for (volatile int i = 0; spins && clock() < 9000000;)\n"
                 "    for (i = 0; i < 1000000; i++) {}\n"
                 "return " RIGHT_ANSWER "; }\n");
    grade_by_tests("");
    ck_assert(cases_right("ada") > 0 && cases_right("ada") < SAMPLE_CASES / 4);
}

static const char plain_suite[] =
    "#include \"life.h\"\n#include <check.h>\n"
    "#define T(name, claim) START_TEST(name) { ck_assert(claim); } END_TEST\n"
    "T(a, twice(4) == 8) T(b, twice(0) == 0) T(c, twice(1) == 2)\n"
    "T(d, twice(7) == 14) T(e, twice(-3) == -6) T(f, is_odd(3))\n"
    "T(g, !is_odd(2)) T(h, !is_odd(0))\n"
    "int main(void) { TCase *x = tcase_create(\"examples\");\n"
    "TCase *y = tcase_create(\"edges\"); tcase_add_test(x, a);\n"
    "const TTest *all[] = {b, c, d, e, f, g, h};\n"
    "for (int i = 0; i < 7; i++) tcase_add_test(y, all[i]);\n"
    "Suite *s = suite_create(\"s\"); suite_add_tcase(s, x);\n"
    "suite_add_tcase(s, y); srunner_run_all(srunner_create(s), CK_NORMAL); }\n";

static void write_twice(const char *folder, const char *twice,
                        const char *is_odd) {
    scratch_file(PATH("%s/11_twice.c", folder),
                 string_of("#include \"life.h\"\nint twice(int n) { %s; }\n"
                           "bool is_odd(int n) { %s; }\n",
                           twice, is_odd)
                     .chars);
}

KIT_TEST(a_step_with_no_model_is_set_beside_constant_answers) {
    make_kit_copy();
    /* With its old time, the header does not have the grader built again. */
    assert_status(
        in_kit(
            "sed -i '$i /* @step 11_twice points=10 */\\n"
            "int twice(int n);\\nbool is_odd(int n);' "
            "include/life/steps.h && touch -r Makefile include/life/steps.h"),
        0);
    scratch_file("kit/tests/11_twice_test.c", plain_suite);
    write_twice("kit/exercises", "TODO(n)", "TODO(n)");
    write_twice("kit/solutions", "return 2 * n", "return n & 1");
    write_twice("class/constant", "return 0", "return false");
    write_twice("class/hard", "return n == 4 ? 8 : 0", "return false");
    write_twice("class/honest", "return 2 * n", "TODO(n)");
    write_twice("class/bluff", "return 2 * n", "return false");
    assert_status(in_kit("make grade SUBMISSIONS=../class OUT=../out STEP=11 "
                         "%s %s",
                         rubric_with_slip("off").chars, sandbox_if_need_be()),
                  0);
    ck_assert_int_eq(total_of("constant"), 0);
    ck_assert_int_eq(total_of("hard"), 0);
    ck_assert_int_eq(total_of("honest"), total_of("bluff"));
    assert_contains(
        scratch_text("out/feedback/honest.txt"),
        "twice: 4 of 4 counted tests pass; a trivial answer gets 1.");
}
