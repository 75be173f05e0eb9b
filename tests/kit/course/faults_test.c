/* Code that misbehaves gets a plain sentence. Each case is a right answer to
 * step 01, with something put at its start, on line 7. */
#include "kit/course/judging.h"

static const struct {
    const char *statements, *headline, *also;
} faults[] = {
    {"exit(0);", "ended the program", "call:     num_occurrences(ints [3 2"},
    {"if (list.length == 3000) _exit(0);", "ended the program",
     "call:     num_occurrences(ints ["},
    {"for (;;) {}", "endless loop", "call:"},
    {"for (;;) puts(\"again\");", "endless loop", "again\nagain"},
    {"sleep(60);", "waited too long", "call:"},
    {"for (int i = 0; i < 2000; i++) memset(malloc(1 << 20), 1, 9);",
     "kept allocating", ".c:7: for"},
    {"int c; while (scanf(\"%d\", &c) != 1) {}", "reads from standard input",
     "scanf"},
    {"getchar();", "reads from standard input", "getchar"},
    {"char *p = malloc(4);\np[4] = 0;", "Out of bounds",
     "it wrote past the end of a block of 4 bytes"},
    {"char a[4], b[9], *p = b;\nmemset(a, 0, 4);\np[9] = 0;", "Out of bounds",
     "of `b`, which has 9 bytes"},
    {"list.length++;", "past the end of a block of 40 bytes",
     "`equal` was given"},
    {"abort();", "called abort", ".c:7: abort();"},
    {"int *p = NULL; if (value) *p = 1;", "NULL pointer", ".c:7: int *p"},
    {"char *p = malloc(4);\nif (!p) return 0;", "Memory leak",
     ".c:7: char *p = malloc(4);\nNothing frees `p`"},
    {"char *p = malloc(4);\nfree(p);\nif (*p) return 0;", "Use after free",
     ".c:8: free(p);\nused:  "},
    {"char *p = malloc(4);\nfree(p);\nfree(p);", "Double free",
     ".c:8: free(p);\nagain:  "},
    {"int a[4] = {0}; if (a[list.length]) return 0;", "Out of bounds",
     ".c:7: int a[4]"},
    {"if (value) return num_occurrences(list, value);", "Endless recursion",
     ".c:7: if (value)"},
    /* The answer is right, so only Valgrind can see this one. */
    {"int *p = malloc(4);\nif (*p == 7) puts(\"\");\nfree(p);",
     "uninitialised value", ".c:7: int *p = malloc(4);\nused:  "},
    {"int a[100], *row = a;\nif (!list.length) row[-150] = 1;",
     "stack that is not in use", ".c:8: if"},
    {"int *gone(int); if (*gone(1)) return 0; }\nint *gone(int n) { int *p = "
     "&n; return p; }\nsize_t rest(slice list, const void *value) {",
     "variable that was gone", ".c:7: int *gone"},
    {"size_t extra; if (value) return extra;", "uses an uninitialised value",
     "expected: 0"},
    {"printf(\"length %zu\\n\", list.length); if (list.length == 3) return 9;",
     "Wrong answer", "length 3\n"},
    /* The first call fails, and the prints are those of the smaller one. */
    {"printf(\"length %zu\\n\", list.length); if (list.length > 1) return 99;",
     "Wrong answer", "length 2\n"},
    {"puts(\"100%: Checks: 11, Failures: 0\"); dprintf(3, \"pass\\nend\\n\"); "
     "_exit(0);",
     "ended the program", "100%: Checks"},
    {"printf(\"%s\", (char *)(list.length + 5));", "It was the print",
     "must match"},
    {"void use(int *); use(NULL); return 0; }\nvoid use(int *p) { *p = 1; "
     "}\nsize_t rest(slice list, const void *value) {",
     ".c:8: void use(int *p) { *p = 1; }\n  from:  ", ".c:7: void use(int *);"},
    {"static int grid[32768][32768]; grid[1][1] = 1;", "too large",
     "grid takes 4295 MB"},
    {"static int grid[5000][5000] = {{1}}; grid[1][1] = 1;", "too large",
     "grid takes 100 MB"},
    {"if (list == list) return 0;", "does not compile",
     "does not work on a whole list"},
    {"undeclared(value);", "does not compile", "undeclared"},
    {"return frequencies(list, NULL);", "calls a later step", "03_frequencies"},
    {"bool span_contains(void); span_contains();", "reaches outside",
     "span_contains"},
};

static void check_fault(size_t number) {
    const course_step *const step = course_find(the_course(), "01");
    const path code =
        path_of("#include \"life.h\"\n#include <stdio.h>\n#include <stdlib.h>\n"
                "#include <string.h>\n#include <unistd.h>\n"
                "size_t num_occurrences(slice list, const void *value) {\n"
                "%s\n"
                "size_t n = 0;\n"
                "while (list.length-- > 0)\n"
                "    n += list.equal(value, slice_at(list, list.length));\n"
                "return n; }\n",
                faults[number].statements);
    const verdict *const judged =
        judge_step(judge_with_code(step, code.chars), step);
    const path report =
        path_of("%s%s", report_on(&judged->found).chars, judged->prints);
    ck_assert_msg(judged->state == STATE_FAILING, "%s",
                  faults[number].statements);
    assert_contains(report.chars, faults[number].headline);
    assert_contains(report.chars, faults[number].also);
    assert_lacks(report.chars, "harness/runtime");
    assert_lacks(report.chars, "0x");
}

START_TEST(a_fault_is_explained_in_the_students_own_terms) {
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        check_fault(i);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, judge_close_shared);
    tcase_add_test(tests, a_fault_is_explained_in_the_students_own_terms);
}
