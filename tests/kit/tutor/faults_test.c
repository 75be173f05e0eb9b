/* Code that is only unusual passes, and code that misbehaves is cleared up. */
#include "kit/tutor/student.h"

START_TEST(prints_and_warnings_are_shown_but_do_not_fail_a_step) {
    count_after("int unused; fputs(\"ERROR: AddressSanitizer: SEGV "
                "\\033[2J\\n\", stderr);\n"
                "for (int i = 0; i < 3000; i++) printf(\"%d\\n\", i);");
    const shell_result run = in_kit("make test STEP=1");
    assert_status(run, 0);
    assert_contains(run.output, "warning: unused variable");
    assert_contains(run.output, "printed:  ERROR");
    assert_lacks(run.output, "\033");
    assert_fits_the_screen(run.output);
}
END_TEST

START_TEST(a_main_and_helpers_that_are_not_static_do_no_harm) {
    assert_status(in_kit("(cat solutions/02*.c; echo 'int main(void) { return "
                         "0; } int sorted, digits;') "
                         "> exercises/02_count_pair_less.c; make test STEP=2"),
                  0);
}
END_TEST

START_TEST(a_file_saved_as_utf16_is_judged_like_any_other) {
    const shell_result run = in_kit(
        "iconv -t UTF-16 solutions/02*.c > exercises/02_count_pair_less.c; "
        "make test STEP=2 && make grade STEP=2");
    assert_status(run, 0);
    assert_contains(run.output, "Total: 4.5 of 5");
}
END_TEST

START_TEST(including_a_solution_is_refused) {
    write_step("02_count_pair_less",
               "#include \"../solutions/02_count_pair_less.c\"");
    assert_contains(in_kit("make test STEP=2").output, "reaches outside");
}
END_TEST

/* These look before the shell ends, because shell() tidies up after that. */
START_TEST(a_process_that_the_code_starts_is_ended) {
    count_after(
        path_of(
            "if (!fork()) { setsid(); FILE *f = fopen(\"%s/pid\", \"w\");\n"
            "fprintf(f, \"%%d\", getpid()); fclose(f); sleep(60); _exit(0); }\n"
            "sleep(1); exit(0);",
            scratch_folder())
            .chars);
    assert_status(
        in_kit("make test STEP=1; test -s ../pid && ! kill -0 $(cat ../pid)"),
        0);
}
END_TEST

START_TEST(ctrl_c_leaves_no_process_and_no_false_verdict) {
    count_after(
        path_of("if (access(\"%s/pid\", F_OK)) { FILE *f = fopen(\"%s/pid\", "
                "\"w\");\n"
                "fprintf(f, \"%%d\", getpid()); fclose(f); for (;;) {} }",
                scratch_folder(), scratch_folder())
            .chars);
    assert_status(
        in_kit("setsid env --default-signal make test STEP=1 & group=$!\n"
               "until test -s ../pid; do sleep 0.02; done\n"
               "kill -INT -$group; wait; ! kill -0 $(cat ../pid)"),
        0);
    assert_status(in_kit("make test STEP=1"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, prints_and_warnings_are_shown_but_do_not_fail_a_step);
    tcase_add_test(tests, a_main_and_helpers_that_are_not_static_do_no_harm);
    tcase_add_test(tests, a_file_saved_as_utf16_is_judged_like_any_other);
    tcase_add_test(tests, including_a_solution_is_refused);
    tcase_add_test(tests, a_process_that_the_code_starts_is_ended);
    tcase_add_test(tests, ctrl_c_leaves_no_process_and_no_false_verdict);
}
