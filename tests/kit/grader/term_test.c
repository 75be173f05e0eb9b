/* Three weeks of a synthetic Moodle class, with the commands and the files that
 * handouts/term.md shows. One step of each lab counts, to keep it quick. */
#include "kit/grader/staging.h"

#define WORKSHEET                                                              \
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,"           \
    "Last modified (submission),Feedback comments\n"
#define HIDDEN "kit/tests/hidden/" STEP_TESTS

static const char *const names[] = {"Ada Okoye", "Ben Sample", "Cy Test",
                                    "Di Demo"};
static const char *const steps[] = {"02_count_pair_less", "04_alive",
                                    "07_draw_world"};

/* From where a line of the manual starts with `start`, as far as `end`. */
static path from_manual(const char *start, const char *end) {
    text manual = {0};
    ck_assert(file_read("handouts/term.md", &manual));
    const char *const first =
        strstr(manual.chars, path_of("\n%s", start).chars);
    ck_assert_msg(first != NULL, "the manual has no line %s", start);
    const path found =
        path_of("%.*s", (int)(strstr(first + 1, end) - first - 1), first + 1);
    text_free(&manual);
    return found;
}

/* Types that line, for the lab of this week. */
static const char *type(int week, const char *start) {
    path line = from_manual(start, "\n");
    for (char *at = line.chars; (at = strstr(at, "lab1")) != NULL; at++) {
        at[strlen("lab")] = (char)('0' + week);
    }
    const shell_result ran = in_kit("STEP=%s SEED=1 %s %s", steps[week - 1],
                                    sandbox_if_need_be(), line.chars);
    assert_status(ran, 0);
    return ran.output;
}

static void set_up_week(int week) {
    type(week, "cp harness");
    scratch_file("deadline", from_manual("due = ", "```").chars);
    assert_status(
        shell("cd %s && sed 's/-05 /-%02d /' deadline >> lab%d.ini && sed -i "
              "'s/^slip.*/slip = off/; /^own-tests/d; s/^examples.*/examples = "
              "20%%/' lab%d.ini",
              scratch_folder(), 7 * week - 2, week, week),
        0);
}

/* `days` has the day of February on which each handed in, or 0. */
static void export_worksheet(int week, const int days[4], const char *grades) {
    text rows = {0};
    string_list cells = {0};
    strings_add_words(&cells, grades);
    text_add(&rows, WORKSHEET);
    for (int i = 0; i < 4; i++) {
        text_addf(
            &rows, "Participant %d%d,%s,%.2s@example.org,,%s,100,%s,\n", week,
            i, names[i], names[i], cells.items[i],
            days[i] == 0
                ? "-"
                : path_of("\"%d February 2027, 9:04 PM\"", days[i]).chars);
    }
    scratch_file(path_of("lab%d.csv", week).chars, rows.chars);
    strings_free(&cells);
    text_free(&rows);
}

/* With NULL for `code`, it is the reference's. */
static void hand_in(int week, int who, const char *code) {
    const path file =
        scratch_file(path_of("download%d/%s_%d%d_assignsubmission_file/%s.c",
                             week, names[who], week, who, steps[week - 1])
                         .chars,
                     code == NULL ? "" : code);
    ck_assert(code != NULL ||
              file_copy(path_of("solutions/%s.c", steps[week - 1]).chars,
                        file.chars));
    assert_status(shell("cd %s/download%d && zip -qr ../lab%d.zip .",
                        scratch_folder(), week, week),
                  0);
}

static const char *grade_week(int week) {
    return type(week, "make grade RUBRIC=../lab1.ini SUBMISSIONS=../lab1.zip");
}

static const char *filled(int week) {
    return columns_of(path_of("lab%d/moodle-filled.csv", week).chars, "Grade");
}

static const int first_days[] = {5, 7, 5, 0};

/* An extension, an override and a pair. Ada fails a hidden test alone. */
static void play_first_week(void) {
    set_up_week(1);
    scratch_file(HIDDEN, HIDDEN_TEST("true"));
    type(1, "make dist");
    hand_in(1, 0, STEP_RETURNING("pair_cell(a).x != 777123 && " RIGHT_ANSWER));
    hand_in(1, 1, NULL);
    hand_in(1, 2, "not C");
    export_worksheet(1, first_days, "- - - -");
    grade_week(1);
    ck_assert_str_eq(filled(1), "90 80 0");

    scratch_file("lab1/adjustments.csv", from_manual("student,", "```").chars);
    assert_lacks(type(1, "make grade-reports"), "Judged");
    ck_assert_str_eq(filled(1), "90 100 80 90");
    assert_contains(shell("unzip -p %s/lab1/moodle-feedback.zip 'Di Demo_13_*'",
                          scratch_folder())
                        .output,
                    "You share the work handed in by Ada Okoye.");
}

/* Ben sends his work by mail, a day late. */
static void play_second_week(void) {
    set_up_week(2);
    hand_in(2, 0, NULL);
    export_worksheet(2, (int[]){12, 0, 0, 0}, "- - - -");
    grade_week(2);
    ck_assert(file_copy("solutions/04_alive.c",
                        in_scratch("late/Ben Sample/04_alive.c").chars));
    scratch_file("lab2/adjustments.csv",
                 "student;submitted\nbe@example.org;13.2.2027 08:00\n");
    type(2, "make grade SUBMISSIONS=../late");
    ck_assert_str_eq(filled(2), "100 90");
}

/* The hidden test is withdrawn, after someone has typed in 85 for Cy. */
static void play_third_week(void) {
    set_up_week(3);
    hand_in(3, 3, NULL);
    export_worksheet(3, (int[]){0, 0, 0, 19}, "- - - -");
    grade_week(3);

    remove_tree(in_scratch(HIDDEN).chars);
    export_worksheet(1, first_days, "90.00 100.00 85.00 90.00");
    assert_contains(grade_week(1), "Cy Test: the gradebook has 85.00");
    ck_assert_str_eq(filled(1), "100 100 100");
    ck_assert_str_eq(scratch_text("lab1/changes.txt"),
                     "Ada Okoye: was 4.5 of 5, now 5 of 5\n"
                     "Di Demo: was 4.5 of 5, now 5 of 5\n");
}

START_TEST(a_term_goes_as_the_manual_says) {
    make_kit_copy();
    play_first_week();
    play_second_week();
    play_third_week();
    type(1, "make term");
    ck_assert_str_eq(
        columns_of("term/term.csv", "student total max lab1 lab2 lab3"),
        "Ada Okoye|15|25|5|10| Ben Sample|14|25|5|9| "
        "Cy Test|4|25|4|| Di Demo|15|25|5||10");
}
END_TEST

START_TEST(namesakes_are_never_added_together_by_a_guess) {
    stage_student(PLATFORM_MOODLE, "Bo Li", "1", 100);
    stage_student(PLATFORM_MOODLE, "Bo Li", "2", 200);
    stage_student(PLATFORM_CANVAS, "ada", "4107", 300);
    stage_student(PLATFORM_NONE, "cy", "", NO_GRADE);
    report_with(NULL, "");
    const shell_result ran =
        shell("t=%s; cp -R $t/out \"$t/w 1\" && cp -R $t/out \"$t/w 2\" && "
              "build/grader term WEEKS=\"$t/w?1\" OUT=$t; "
              "build/grader term WEEKS=\"$t/w 1, $t/w 2\" OUT=$t",
              scratch_folder());
    assert_status(ran, 1);
    assert_contains(ran.output, "Students: 4. Weeks: 1.");
    assert_contains(ran.output, "Bo Li (1): may be the student of another row");
    ck_assert_str_eq(columns_of("term.csv", "total"), "6 1 1 2 2 ");
    assert_contains(shell("build/grader term WEEKS='%s/out %s/./out'",
                          scratch_folder(), scratch_folder())
                        .output,
                    "twice");
    assert_contains(shell("build/grader term WEEKS=tests").output,
                    "holds no finished run");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_term_goes_as_the_manual_says);
    tcase_add_test(tests, namesakes_are_never_added_together_by_a_guess);
}
