/* The answers in solutions/beginners/ get reports that fit them. */
#include "kit/course/judging.h"
#include "tutor/report.h"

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
    char *wanted = strsep(&row, "\t");
    ck_assert_msg(row != NULL, "the row of %s is cut short", file);
    const course_step *const step =
        course_find(the_course(), path_of("%.2s", file).chars);
    judge *const opened =
        judge_with_file(step, path_of(FOLDER "%s", file).chars);
    const verdict *const judged = judge_step(opened, step);
    const path words = report_on(&judged->found);
    bool says_all = true;
    while (wanted != NULL) {
        says_all &= strstr(words.chars, strsep(&wanted, "|")) != NULL;
    }
    if (judged->state !=
            (strcmp(state, "done") == 0 ? STATE_DONE : STATE_FAILING) ||
        (!says_all && strcmp(file, NOT_DIAGNOSED) != 0) ||
        (*row != '\0' && strstr(words.chars, row) != NULL)) {
        text_addf(misses, "\n%s: %.500s", file, words.chars);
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

/* One fails at a later call of its test, and one on an input of the model's. */
static const struct {
    const char *step, *code, *words;
} titled[] = {
    {"04",
     "bool alive(const cell_list *world, count_pair pair) {\n"
     "    return pair.count == 3; }\n",
     "alive (another case"},
    {"08",
     "bool run_life(cell_list *w, step_fn s, frame_fn f, void *c) {\n"
     "    return true; }\n",
     "(another case"},
};

START_TEST(a_title_that_is_not_about_the_call_below_says_so) {
    const course_step *const step = course_find(the_course(), titled[_i].step);
    judge *const opened = judge_with_code(
        step, path_of("#include \"life.h\"\n%s", titled[_i].code).chars);
    report shown = {0};
    report_set_fault(&shown, "", &judge_step_at_once(opened, step)->found,
                     &(evidence){0});
    assert_contains(text_string(&shown.parts[SHOW_TEST]), titled[_i].words);
    report_free(&shown);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, judge_close_shared);
    tcase_add_test(tests, each_report_says_what_fits_and_nothing_else);
    tcase_add_loop_test(tests, a_title_that_is_not_about_the_call_below_says_so,
                        0, COUNT_OF(titled));
}
