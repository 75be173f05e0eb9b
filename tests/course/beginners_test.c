/* The answers in solutions/beginners/ get reports that fit them. */
#include "course/judging.h"

#define FOLDER "solutions/beginners/"

/* Clang's ASan guards 32 bytes before a local array, and this one writes 40
 * before. It fails all the same, but only when the damage is met. */
#ifdef __clang__
#define NOT_DIAGNOSED "01_row-minus-one.c"
#else
#define NOT_DIAGNOSED ""
#endif

static void check_row(char *row, text *misses) {
    const char *const file = strsep(&row, "\t");
    const char *const state = strsep(&row, "\t");
    const char *const wanted = strsep(&row, "\t");
    ck_assert_msg(row != NULL, "the row of %s is cut short", file);
    const course_step *const step =
        course_find(the_course(), path_of("%.2s", file).chars);
    judge *const opened =
        judge_with_file(step, path_of(FOLDER "%s", file).chars);
    const verdict *const judged = judge_step(opened, step);
    const path report = report_on(&judged->found);
    if (judged->state !=
            (strcmp(state, "done") == 0 ? STATE_DONE : STATE_FAILING) ||
        (strstr(report.chars, wanted) == NULL &&
         strcmp(file, NOT_DIAGNOSED) != 0) ||
        (*row != '\0' && strstr(report.chars, row) != NULL)) {
        text_addf(misses, "\n%s: %.500s", file, report.chars);
    }
}

START_TEST(each_report_says_what_fits_and_nothing_else) {
    string_list rows = {0};
    string_list files = {0};
    text misses = {0};
    ck_assert(file_read_lines(FOLDER "expected.tsv", &rows));
    for (size_t i = 1; i < rows.length; i++) {
        check_row(rows.items[i], &misses);
    }
    ck_assert_msg(misses.length == 0, "%.3500s", text_string(&misses));
    ck_assert(folder_list(FOLDER, ".c", &files));
    ck_assert_uint_eq(files.length, rows.length - 1);
    strings_free(&rows);
    strings_free(&files);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, judge_close_shared);
    tcase_add_test(tests, each_report_says_what_fits_and_nothing_else);
}
