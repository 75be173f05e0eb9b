/* Suites, hidden tests and added steps. */
#include "kit/tutor/student.h"

#define ORDER_TEST(name, x)                                                    \
    "START_TEST(" name ") { posn a = {" x ", 0}, b = {777124, 0};\n"           \
    "ck_assert(count_pair_less((count_pair){&a, 1}, (count_pair){&b, 1})); } " \
    "END_TEST\n"

static void write_suite(const char *file, const char *tests,
                        const char *added) {
    scratch_file(
        path_of("kit/tests/%s", file).chars,
        path_of(
            "#include \"life.h\"\n#include <check.h>\n%s\n"
            "int main(void) { Suite *suite = suite_create(\"s\");\n"
            "TCase *edges = tcase_create(\"edges\"), *lost = "
            "tcase_create(\"lost\");\n"
            "tcase_set_timeout(lost, 9); %s; suite_add_tcase(suite, edges);\n"
            "SRunner *runner = srunner_create(suite); srunner_run_all(runner, "
            "CK_NORMAL);\n"
            "return srunner_ntests_failed(runner); }\n",
            tests, added)
            .chars);
}

static void declare_step(const char *prototypes) {
    assert_status(in_kit("sed -i '$i /* @step 11_population points=5 */\\n%s' "
                         "include/life/steps.h",
                         prototypes),
                  0);
}

START_TEST(a_plain_hidden_test_counts_and_stays_hidden) {
    write_suite("hidden/02_count_pair_less_test.c",
                ORDER_TEST("a_secret", "777123"),
                "tcase_add_test(edges, a_secret)");
    write_step("02_count_pair_less",
               "bool count_pair_less(count_pair a, count_pair b) {\n"
               "return pair_cell(a).x != 777123 && posn_less(pair_cell(a), "
               "pair_cell(b)); }");
    assert_status(in_kit("make test STEP=2"), 0);
    const char *const feedback = in_kit("make grade STEP=2").output;
    assert_contains(feedback, "one of the instructor's hidden tests");
    /* An edit may quote the answer's own 777123, but not the test's cells. */
    assert_lacks(feedback, "(77712");
    assert_lacks(feedback, "777124");
    assert_lacks(feedback, "secret");
    assert_contains(in_kit("make grade STEP=2 FROM=solutions").output,
                    "Total: 5 of 5");
}
END_TEST

START_TEST(tests_and_files_that_never_run_are_named) {
    write_suite(
        "hidden/02_count_pair_less_test.c",
        "#include \"common.h\"\n" ORDER_TEST("added", "1")
            ORDER_TEST("forgotten", "2") ORDER_TEST("in_a_lost_case", "3"),
        "tcase_add_test(edges, added); tcase_add_test(lost, in_a_lost_case)");
    scratch_file("kit/tests/hidden/common.h", "");
    scratch_file("kit/tests/hidden/2_count_pair_less.c", "");
    solve("02");
    const char *const runs[] = {
        "", "SUBMISSIONS=exercises OUT=../out SEED=1 SANDBOX=none"};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        const shell_result run = in_kit("make grade STEP=2 %s", runs[i]);
        assert_status(run, 0);
        assert_contains(run.output, "the test forgotten never runs");
        assert_contains(run.output, "the test in_a_lost_case never runs");
        assert_contains(run.output,
                        "tests/hidden/2_count_pair_less.c belongs to no step");
        assert_lacks(run.output, "the test added");
        assert_lacks(run.output, "common.h");
    }
    assert_contains(
        in_kit(
            "sed -i '/tcase_add_test.*no_part/d' tests/02*; make test STEP=2")
            .output,
        "the_counts_play_no_part");
    assert_contains(in_kit("sed -i '/  tcase_add_test/d' exercises/tests/02*; "
                           "make my-tests STEP=2")
                        .output,
                    "never runs");
}
END_TEST

START_TEST(a_plain_suite_with_fixtures_and_loops_tests_five_functions) {
    declare_step("int one(void);\\nint two(void);\\nint three(void);\\nint "
                 "four(void);\\nint five(void);");
    write_suite(
        "11_population_test.c",
        "static int each, once; static void before_each(void) { each++; }\n"
        "static void before_all(void) { once++; }\n"
        "START_TEST(they_count) { ck_assert_int_eq(each, _i + 1); "
        "ck_assert_int_eq(once, 1);\n"
        "int got[] = {one(), two(), three(), four(), five()}; "
        "ck_assert_int_eq(got[_i], _i + 1); } END_TEST",
        "tcase_add_checked_fixture(edges, before_each, NULL);"
        "tcase_add_unchecked_fixture(edges, before_all, NULL);"
        "tcase_add_loop_test(edges, they_count, 0, 5)");
    const char *const first_four =
        "int one(void) { return 1; } int two(void) { return 2; }\n"
        "int three(void) { return 3; } int four(void) { return 4; }\n";
    write_step(
        "11_population",
        path_of("%sint five(void) { return 6; }" NO_SEARCH, first_four).chars);
    assert_contains(in_kit("make test STEP=11").output,
                    "tests/11_population_test.c:6: Assertion");
    write_step("11_population",
               path_of("%sint five(void) { return 5; }", first_four).chars);
    assert_status(in_kit("make test STEP=11"), 0);
    assert_contains(in_kit("sed -i '/@step 11/s/points/builds-on=12 &/' "
                           "include/life/steps.h; make test")
                        .output,
                    "must list earlier steps");
}
END_TEST

static const struct {
    const char *file, *contents, *goal, *remedy;
} old_forms[] = {
    {"tests/11_population_test.c", "#include \"support/spec.h\"\n", "test",
     "a plain Check program"},
    {"tests/hidden/04_alive_test.c", "#include \"ours.h\"\r\nSPEC(EDGE, a) {}",
     "grade", "a plain Check program"},
    {"tests/subjects/11_population_subject.c", "", "dist",
     "tests/models/11_population_model.c"},
};

START_TEST(an_old_form_is_refused_by_name_with_the_remedy) {
    declare_step("size_t population(const cell_list *world);");
    scratch_file(path_of("kit/%s", old_forms[_i].file).chars,
                 old_forms[_i].contents);
    const shell_result run = in_kit("make %s", old_forms[_i].goal);
    assert_status(run, 2);
    assert_contains(run.output, old_forms[_i].file);
    assert_contains(run.output, old_forms[_i].remedy);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, a_plain_hidden_test_counts_and_stays_hidden);
    tcase_add_test(tests, tests_and_files_that_never_run_are_named);
    tcase_add_test(tests,
                   a_plain_suite_with_fixtures_and_loops_tests_five_functions);
    tcase_add_loop_test(tests, an_old_form_is_refused_by_name_with_the_remedy,
                        0, COUNT_OF(old_forms));
}
