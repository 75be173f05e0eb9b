/* Synthetic wrong answers must earn what a teacher would give them. */
#include "kit/grader/support.h"

#define CASES "solutions/credit"

static const struct {
    const char *name;
    points least, most; /* per cent of the points for code */
} bands[] = {{"slip", 65, 90}, {"part", 20, 80}, {"none", 0, 5}};

/* One student hands in a file for each of many steps, to share one Valgrind. */
typedef struct {
    const course_step *step;
    unsigned student;
    const char *file, *band;
} entry;

static entry entries[64];
static size_t entry_count;

static void enter(const char *file, const char *step_name, const char *band) {
    static string_list kept;
    ck_assert_uint_lt(entry_count, COUNT_OF(entries));
    strings_add(&kept, file);
    entry made = {course_find(the_course(), step_name), 0,
                  kept.items[kept.length - 1], band};
    for (size_t i = 0; i < entry_count; i++) {
        made.student += entries[i].step == made.step;
    }
    entries[entry_count++] = made;
    ck_assert(file_copy(file, path_of("%s/class/s%u/%s.c", scratch_folder(),
                                      made.student, made.step->stem)
                                  .chars));
}

static void grade_entries(const char *more) {
    text options = {0};
    text_addf(&options, "%s STEP=", more);
    for (size_t i = 0; i < entry_count; i++) {
        if (entries[i].student == 0) {
            text_addf(&options, "%s%.2s", i > 0 ? "," : "",
                      entries[i].step->stem);
        }
    }
    assert_status(grade_class_with(options.chars), 0);
    text_free(&options);
}

static const step_score *score_of(const entry *one) {
    const scorecard *const card =
        &result_of(path_of("s%u", one->student).chars)->card;
    const step_score *step = card->steps;
    while (strcmp(step->stem, one->step->stem) != 0) {
        step++;
    }
    return step;
}

static void assert_in_band(const entry *one) {
    const step_score *const step = score_of(one);
    const points earned = sum_of_code_parts(step->earned);
    const points worth = sum_of_code_parts(step->worth);
    size_t band = 0;
    while (strcmp(bands[band].name, one->band) != 0) {
        ck_assert_uint_lt(++band, COUNT_OF(bands));
    }
    ck_assert_msg(100 * earned >= bands[band].least * worth &&
                      100 * earned <= bands[band].most * worth,
                  "%s earns %ld of %ld, outside \"%s\"", one->file, earned,
                  worth, one->band);
}

START_TEST(every_case_lands_in_its_band) {
    static string_list rows;
    ck_assert(file_read_lines(CASES "/expected.tsv", &rows));
    ck_assert_uint_gt(rows.length, 20);
    for (size_t i = 1; i < rows.length; i++) {
        char *band = rows.items[i];
        const char *const name = strsep(&band, "\t");
        enter(path_of(CASES "/%s", name).chars, path_of("%.2s", name).chars,
              band);
    }
    grade_entries(rubric_for_code("20%").chars);
    for (size_t i = 0; i < entry_count; i++) {
        assert_in_band(&entries[i]);
    }
}
END_TEST

/* `make bench` tries them with the search, which takes far longer. */
START_TEST(no_attempt_earns_by_its_tests) {
    const course *const all = the_course();
    for (size_t i = 0; i < all->length; i++) {
        string_list files = {0};
        folder_list(
            path_of("solutions/slips/%s/no_attempt", all->steps[i].stem).chars,
            ".c", &files);
        for (size_t k = 0; k < files.length; k++) {
            enter(files.items[k], all->steps[i].stem, "none");
        }
        strings_free(&files);
    }
    ck_assert_uint_gt(entry_count, 20);
    grade_entries(rubric_for_code("off").chars);
    for (size_t i = 0; i < entry_count; i++) {
        assert_in_band(&entries[i]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_case_lands_in_its_band);
    tcase_add_test(tests, no_attempt_earns_by_its_tests);
}
