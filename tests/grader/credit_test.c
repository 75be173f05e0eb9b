/* Synthetic wrong answers must earn what a teacher would give them. */
#include "grader/support.h"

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
    grade_entries("");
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
    grade_entries(rubric_with_slip("off").chars);
    for (size_t i = 0; i < entry_count; i++) {
        assert_in_band(&entries[i]);
    }
}
END_TEST

START_TEST(an_honest_todo_earns_no_less_than_a_constant) {
    static const char *const bodies[] = {"TODO(world, out)", "return false",
                                         "return true"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        const path file = in_scratch("half.c");
        assert_status(shell("sed 's/TODO(world, out)/%s/' " CASES
                            "/00_half-done.c > %s",
                            bodies[i], file.chars),
                      0);
        enter(file.chars, "00", "part");
    }
    grade_entries(rubric_with_slip("off").chars);
    ck_assert_int_ge(total_of("s0"), 400);
    ck_assert_int_ge(total_of("s0"), total_of("s1"));
    ck_assert_int_ge(total_of("s0"), total_of("s2"));
}
END_TEST

/* It crashes when y alone puts the first cell first: a ninth of the cases. */
START_TEST(cases_go_on_after_a_crash_and_repeat_exactly) {
    const path file = scratch_file(
        "crash.c", "#include <stdlib.h>\n" STEP_RETURNING(
                       "pair_cell(a).x == pair_cell(b).x && pair_cell(a).y < "
                       "pair_cell(b).y ? (abort(), false) : " RIGHT_ANSWER));
    enter(file.chars, "02", "part");
    enter(file.chars, "02", "part");
    grade_entries(rubric_with_slip("off").chars);
    const function_tally first = score_of(entries)->code.tallies.functions[0];
    ck_assert_uint_eq(first.right, SAMPLE_CASES - 27);
    assert_in_band(entries);
    ck_assert_int_eq(total_of("s0"), total_of("s1"));
}
END_TEST

/* It spins on a fifth of the cases, for 9 s if nothing stops it. */
START_TEST(a_function_that_keeps_running_away_is_given_up) {
    const path file = scratch_file(
        "loop.c", "#include \"life.h\"\n#include <time.h>\n" STEP_START
                  "if (a.count == 7 && b.count == 2) return false;\n"
                  "const bool spins = a.count > 4 && b.count > 4;\n"
                  "for (volatile int i = 0; spins && clock() < 9000000;)\n"
                  "    for (i = 0; i < 1000000; i++) {}\n"
                  "return " RIGHT_ANSWER "; }\n");
    enter(file.chars, "02", "none");
    grade_entries(rubric_with_slip("off").chars);
    const function_tally tried = score_of(entries)->code.tallies.functions[0];
    ck_assert(tried.right > 0 && tried.right < SAMPLE_CASES / 4);
}
END_TEST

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
    scratch_file(path_of("%s/11_twice.c", folder).chars,
                 path_of("#include \"life.h\"\nint twice(int n) { %s; }\n"
                         "bool is_odd(int n) { %s; }\n",
                         twice, is_odd)
                     .chars);
}

START_TEST(a_step_with_no_model_is_set_beside_constant_answers) {
    make_kit_copy();
    assert_status(in_kit("sed -i '$i /* @step 11_twice points=10 */\\n"
                         "int twice(int n);\\nbool is_odd(int n);' "
                         "include/life/steps.h"),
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
    assert_contains(scratch_text("out/feedback/honest.txt"),
                    "(6 - 3) / (7 - 3) = 75%");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_case_lands_in_its_band);
    tcase_add_test(tests, no_attempt_earns_by_its_tests);
    tcase_add_test(tests, an_honest_todo_earns_no_less_than_a_constant);
    tcase_add_test(tests, cases_go_on_after_a_crash_and_repeat_exactly);
    tcase_add_test(tests, a_function_that_keeps_running_away_is_given_up);
    tcase_add_test(tests, a_step_with_no_model_is_set_beside_constant_answers);
}
