/* Code that misbehaves gets a plain sentence, and code that is only unusual
 * passes. Each case is step 01 with something put at its start. */
#include "tutor/student.h"

static const struct {
    const char *statements, *headline, *also;
} faults[] = {
    {"exit(0);", "ended the program", "call:     num_occurrences(ints [3 2"},
    {"if (list.length == 3000) _exit(0);", "ended the program",
     "thousands of items"},
    {"for (;;) {}", "endless loop", "call:"},
    {"for (;;) puts(\"again\");", "endless loop", "printed:  again"},
    {"sleep(60);", "waited too long", "call:"},
    {"for (int i = 0; i < 2000; i++) memset(malloc(1 << 20), 1, 9);",
     "kept allocating", ".c:7: for"},
    {"int c; while (scanf(\"%d\", &c) != 1) {}", "reads from standard input",
     "scanf"},
    {"getchar();", "reads from standard input", "getchar"},
    {"abort();", "called abort", ".c:7: abort();"},
    {"int *p = NULL; if (value) *p = 1;", "NULL pointer", ".c:7: int *p"},
    {"char *p = malloc(4);\nif (!p) return 0;", "Memory leak",
     "allocated: 01_num_occurrences.c:7:"},
    {"char *p = malloc(4);\nfree(p);\nif (*p) return 0;", "Use after free",
     "freed:    01_num_occurrences.c:8: free(p);\nused:     "
     "01_num_occurrences.c:9:"},
    {"char *p = malloc(4);\nfree(p);\nfree(p);", "Double free",
     "again:    01_num_occurrences.c:9:"},
    {"int a[4] = {0}; if (a[list.length]) return 0;", "Out of bounds",
     ".c:7: int a[4]"},
    {"if (value) return num_occurrences(list, value);", "Endless recursion",
     ".c:7: if (value)"},
    /* The answer is right, so only Valgrind can see this one. */
    {"int *p = malloc(4);\nif (*p == 7) puts(\"\");\nfree(p);",
     "uninitialised value",
     "allocated: 01_num_occurrences.c:7: int *p = malloc(4);\nused:     "
     "01_num_occurrences.c:8:"},
    {"size_t extra; if (value) return extra;",
     "wrong because of an uninitialised value", "expected: 0"},
    {"printf(\"length %zu\\n\", list.length); if (list.length == 3) return 9;",
     "Wrong answer", "printed:  length 3\n"},
    {"puts(\"100%: Checks: 11, Failures: 0\"); dprintf(3, \"pass\\nend\\n\"); "
     "_exit(0);",
     "ended the program", "printed:"},
    {"printf(\"%s\", (char *)(list.length + 5));", "a print read memory",
     "must match"},
    {"void use(int *); use(NULL); return 0; }\nvoid use(int *p) { *p = 1; "
     "}\nsize_t rest(slice list, const void *value) {",
     "at:       01_num_occurrences.c:8: void use",
     "  from:   01_num_occurrences.c:7:"},
    {"static int grid[32768][32768]; grid[1][1] = 1;", "too large",
     "grid takes 4295 MB"},
    {"static int grid[5000][5000] = {{1}}; grid[1][1] = 1;", "too large",
     "grid takes 100 MB"},
    {"if (list == list) return 0;", "does not compile", "posn_equal"},
    {"undeclared(value);", "does not compile", "undeclared"},
    {"return frequencies(list, NULL);", "calls a later step", "03_frequencies"},
    {"bool span_contains(void); span_contains();", "reaches outside",
     "span_contains"},
};

START_TEST(a_fault_is_explained_in_the_students_own_terms) {
    count_after(faults[_i].statements);
    const shell_result run = in_kit("make test STEP=1");
    assert_status(run, 2);
    ck_assert_str_eq(state_in(run.output, "01_"), "failing");
    assert_contains(run.output, faults[_i].headline);
    assert_contains(run.output, faults[_i].also);
    assert_lacks(run.output, "harness/runtime");
    assert_lacks(run.output, "0x");
    assert_fits_the_screen(run.output);
}
END_TEST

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
    tcase_add_loop_test(tests, a_fault_is_explained_in_the_students_own_terms,
                        0, COUNT_OF(faults));
    tcase_add_test(tests, prints_and_warnings_are_shown_but_do_not_fail_a_step);
    tcase_add_test(tests, a_main_and_helpers_that_are_not_static_do_no_harm);
    tcase_add_test(tests, a_file_saved_as_utf16_is_judged_like_any_other);
    tcase_add_test(tests, including_a_solution_is_refused);
    tcase_add_test(tests, a_process_that_the_code_starts_is_ended);
    tcase_add_test(tests, ctrl_c_leaves_no_process_and_no_false_verdict);
}
