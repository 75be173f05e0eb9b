/* The nearest working program: the place in the report, and the hints. */
#include "kit/tutor/student.h"

#define ONE_PLACE(line)                                                        \
    "A change to exercises/01_num_occurrences.c:" #line                        \
    " alone makes every test pass"

/* Each is a sed script that spoils the answer that count_after writes, whose
 * lines 7 to 11 are: statements, n = 0, the while, the +=, and the return. */
static const struct {
    const char *statements, *spoil, *report;
} slips[] = {
    {"", "s/n = 0/n = 1/", ONE_PLACE(8) ":\n     8 | size_t n = 1;"},
    {"", "s/return n;/return n/", ONE_PLACE(11)},
    {"", "s/list.equal/list->equal/", ONE_PLACE(10)},
    {"", "s/-- > 0/-- >= 0/", ONE_PLACE(9)},
    {"for (size_t i = 0; i < 3; i + 1) {}", "", ONE_PLACE(7)},
    {"char *p = malloc(4); if (!p) return 0; *p = 0;", "",
     "A new line before exercises/01_num_occurrences.c:11 alone"},
    {"", "s/n = 0/n = 1/; s/return n;/return n/",
     "Changes to exercises/01_num_occurrences.c:8 and to line 11"},
};

START_TEST(the_faulty_line_is_named_and_the_file_left_alone) {
    count_after(slips[_i].statements);
    const shell_result run = in_kit("file=exercises/01_num_occurrences.c; sed "
                                    "-i '%s' $file; cp $file before;"
                                    "make test STEP=1; cmp -s before $file",
                                    slips[_i].spoil);
    assert_status(run, 0);
    assert_contains(run.output, slips[_i].report);
    assert_fits_the_screen(run.output);
}
END_TEST

START_TEST(the_hints_give_the_kind_and_then_the_edit_without_solutions) {
    count_after("");
    const char *const report =
        in_kit(
            "rm -r solutions; sed -i 's/n += /n -= /' exercises/01*; make test")
            .output;
    assert_contains(report, ONE_PLACE(10));
    assert_lacks(report, "+=");
    const char *const first = in_kit("make hint").output;
    assert_contains(
        first, "01_num_occurrences.c:10 can be mended with another operator");
    assert_lacks(first, "+=");
    assert_contains(in_kit("make hint").output, "\n+         n += list.equal");
    assert_contains(in_kit("make hint").output, "Hint 1 of 3");
}
END_TEST

START_TEST(a_misconception_claims_no_more_than_the_answers_show) {
    const char *const loop =
        "size_t num_occurrences(slice list, const void *value) {\n"
        "size_t n = 0; while (list.length-- > 0) if (list.equal(value, "
        "slice_at(list, list.length)))\n";
    write_step("01_num_occurrences",
               path_of("%s{ n++; break; }\nreturn n; }", loop).chars);
    assert_contains(in_kit("make test STEP=1").output, "never more than 1");
    write_step("01_num_occurrences",
               path_of("%s{ n =+ 1; }\nreturn n; }", loop).chars);
    const char *const report = in_kit("make test STEP=1").output;
    assert_contains(report, ONE_PLACE(8));
    assert_contains(report, "never more than 1");
    assert_lacks(report, "stops");
}
END_TEST

START_TEST(with_nothing_found_it_says_nothing) {
    write_step("02_count_pair_less",
               "bool count_pair_less(count_pair a, count_pair b) { return "
               "a.count < b.count; }");
    const char *const report = in_kit("make test STEP=2").output;
    assert_contains(report, "Wrong answer");
    assert_lacks(report, "every test pass");
    assert_contains(in_kit("make hint STEP=2").output, "Hint 1 of 3");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_loop_test(tests, the_faulty_line_is_named_and_the_file_left_alone,
                        0, COUNT_OF(slips));
    tcase_add_test(tests,
                   the_hints_give_the_kind_and_then_the_edit_without_solutions);
    tcase_add_test(tests, a_misconception_claims_no_more_than_the_answers_show);

    tcase_add_test(tests, with_nothing_found_it_says_nothing);
}
