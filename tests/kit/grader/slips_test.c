/* The edits that repair an answer, in grades, feedback and reports. */
#include "kit/grader/support.h"

/* No misconception fits either, and one edit repairs both in the same way. */
#define SLIPPED(name)                                                          \
    "#include \"life.h\"\n" STEP_START "const posn " name " = pair_cell(a);\n" \
    "const posn q = pair_cell(b);\n"                                           \
    "if (" name ".x != q.x) return " name ".x < q.x;\n"                        \
    "return " name ".y > q.y;\n}\n"

static const char *regrade(const char *slip) {
    const shell_result ran = grade_class_with(rubric_with_slip(slip).chars);
    assert_status(ran, 0);
    return ran.output;
}

START_TEST(a_slip_is_searched_once_and_priced_by_each_rubric) {
    scratch_file("class/ada/" STEP_FILE, SLIPPED("p"));
    scratch_file("class/bo/" STEP_FILE, SLIPPED("first"));
    scratch_file("class/cy/" STEP_FILE, RIGHT_STEP);
    assert_lacks(regrade("off"), "Totals that changed");
    const points by_tests = total_of("ada");
    ck_assert(by_tests > 90 && by_tests < 300);
    assert_contains(scratch_text("out/students/ada.json"), "\"repair\": null");
    assert_contains(scratch_text("out/report.html"), "<td>Wrong answer.");

    const char *const said = regrade("20%");
    assert_contains(said, "Judged 2; 1 unchanged");
    assert_contains(said, path_of("  ada: was %s of 5, now 3.6 of 5\n",
                                  points_numeral(by_tests).chars)
                              .chars);
    assert_lacks(said, "cy: was");
    static const points parts[] = {40, 100, 140, 80, 0};
    ck_assert_mem_eq(result_of("ada")->card.steps[0].earned, parts,
                     sizeof parts);
    static const char *const outputs[] = {"out/feedback/ada.txt",
                                          "out/junit.xml", "out/report.html"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        assert_contains(scratch_text(outputs[i]), STEP_FILE ":6 needs");
        assert_contains(scratch_text(outputs[i]), "4.5 - 1 x 0.9 = 3.6.");
    }
    assert_contains(scratch_text("out/feedback/ada.txt"),
                    "  - return p.y > q.y;\n  + return p.y < q.y;\n");
    assert_contains(scratch_text("out/report.html"),
                    ">2<td>02_count_pair_less<td>Mended by another operator "
                    "(&#60; for &#62;).");

    assert_contains(regrade("1"), "Judged 0; 3 unchanged");
    ck_assert_int_eq(total_of("ada"), 350);
    assert_contains(regrade("off"), "Judged 0; 3 unchanged");
    ck_assert_int_eq(total_of("ada"), by_tests);
    assert_lacks(scratch_text("out/feedback/ada.txt"), "edit");
    assert_contains(regrade("20%"), "Judged 0; 3 unchanged");
    ck_assert_int_eq(total_of("ada"), 360);
    assert_lacks(regrade("20%"), "Totals that changed");
    ck_assert_str_eq(scratch_text("out/changes.txt"), "");
}
END_TEST

START_TEST(a_checkout_is_repaired_too_and_its_file_is_left_alone) {
    scratch_file("ada/" STEP_FILE, SLIPPED("p"));
    const shell_result own =
        shell("make grade STEP=02 FROM=%s", in_scratch("ada").chars);
    assert_contains(own.output, "One edit makes every test pass.");
    assert_contains(own.output, STEP_FILE ":6 needs a change.");
    assert_lacks(own.output, "p.y < q.y");
    assert_contains(own.output, "Total: 3.6 of 5\n");
    ck_assert_str_eq(scratch_text("ada/" STEP_FILE), SLIPPED("p"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_slip_is_searched_once_and_priced_by_each_rubric);
    tcase_add_test(tests,
                   a_checkout_is_repaired_too_and_its_file_is_left_alone);
}
