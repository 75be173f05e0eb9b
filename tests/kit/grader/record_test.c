/* OUT is the record of an assignment, and a run only adds to it. */
#include "kit/grader/staging.h"

#define LAB "tests/kit/grader/cases/lab1/"
#define WRONG_STEP "not C\n"
#define RIGHT_HEADER "#define MINE " RIGHT_ANSWER "\n"
#define RULES                                                                  \
    "steps = 02\nexamples = 10\nslip = off\ndue = 2027-02-05 23:59\n"          \
    "late-per-day = 10%\ncut-off = 3 days\n"

static shell_result run(const char *goal, const char *options) {
    return shell("t=%s; build/grader %s %s OUT=$t/out SEED=424242 %s",
                 scratch_folder(), goal, options, sandbox_if_need_be());
}

static const char *grade(const char *options) {
    const shell_result ran = run("grade-class", options);
    assert_status(ran, 0);
    return ran.output;
}

static shell_result remake(const char *options) {
    return shell("t=%s; build/grader grade-reports %s OUT=$t/out",
                 scratch_folder(), options);
}

static void decide(const char *adjustments) {
    scratch_file("out/adjustments.csv", adjustments);
    assert_status(remake(""), 0);
}

static const char *cell_of(const char *id) {
    return shell("grep ,%s, %s/out/canvas-filled.csv | sed 's/.*,//' | xargs",
                 id, scratch_folder())
        .output;
}

/* Gus had 19.25, and repairs one of his three files. */
static void grade_the_latecomers(const char *more) {
    grade(path_of("SUBMISSIONS=" LAB "late_only.zip GRADEBOOK=" LAB
                  "export_after_import.csv %s",
                  more)
              .chars);
    ck_assert_str_eq(cell_of("4109"), "22.5\n");
    ck_assert_str_eq(cell_of("4113"), "21.05\n");
    assert_lacks(scratch_text("out/attention.txt"), "LOWERED");
    assert_status(shell("cd %s/out/code/greygus_4113 && ls 00* 01* 02*",
                        scratch_folder()),
                  0);
}

START_TEST(later_runs_of_a_lab_take_nothing_away) {
    grade("SUBMISSIONS=" LAB "full.zip RUBRIC=" LAB "lab1.ini GRADEBOOK=" LAB
          "gradebook.csv");
    ck_assert(file_copy(LAB "adjustments.csv",
                        in_scratch("out/adjustments.csv").chars));
    assert_status(remake(""), 0);
    const char *const first = scratch_text("out/grades.csv");
    assert_contains(grade("SUBMISSIONS=" LAB "full.zip"), "Judged 0;");
    ck_assert_str_eq(scratch_text("out/grades.csv"), first);
    ck_assert_str_eq(cell_of("4107"), "25\n");

    assert_contains(
        run("grade-class", "SUBMISSIONS=" LAB "full.zip RUBRIC=lab2").output,
        "lab2 counts steps 03");
    assert_contains(remake("RUBRIC=lab2").output, "grades for steps 00-02");
    grade_the_latecomers("");
    grade_the_latecomers("ADD=yes");
    const char *const second = grades("student total");
    assert_contains(grade("SUBMISSIONS=" LAB "full.zip"), "Judged 0;");
    ck_assert_str_eq(grades("student total"), second);
}
END_TEST

START_TEST(a_second_upload_past_the_cut_off_costs_nothing) {
    scratch_file("r.ini",
                 "examples = 4.5\n"
                 "steps = 02\ndue = 2027-02-05 23:59\ncut-off = 3 days\n");
    grade("SUBMISSIONS=tests/kit/grader/cases/blackboard-again.zip "
          "RUBRIC=$t/r.ini");
    ck_assert_str_eq(grades("total late"), "4.5|no");
    assert_contains(scratch_text("out/grades.csv"), "2027-02-05 20:00");
}
END_TEST

/* How the names start: Ada's and Bo's on time, then theirs two days late. */
static const char *const layouts[][4] = {
    {"ada_401_901_", "bo_402_902_", "ada_LATE_401_903_", "bo_LATE_402_904_"},
    {"Ada_1_assignsubmission_file/", "Bo_2_assignsubmission_file/",
     "Ada_1_assignsubmission_file/", "Bo_2_assignsubmission_file/"},
    {"L_ada_attempt_2027-02-05-20-00-00_", "L_bo_attempt_2027-02-05-20-00-00_",
     "L_ada_attempt_2027-02-07-20-00-00_", "L_bo_attempt_2027-02-07-20-00-00_"},
    {"71-3 - Ada - Feb 5, 2027 800 PM/", "72-3 - Bo - Feb 5, 2027 800 PM/",
     "71-3 - Ada - Feb 7, 2027 800 PM/", "72-3 - Bo - Feb 7, 2027 800 PM/"},
    {"ada_401_901_", "bo/", "Ada/", "bo/"},
};

static void send(const char *download, const char *start, const char *file,
                 const char *contents) {
    scratch_file(path_of("%s/%s%s", download, start, file).chars, contents);
}

/* Each sends two files. Bo's header is right. */
static void grade_first(int layout, const char *adas_header) {
    scratch_file("r.ini", RULES);
    for (int who = 0; who < 2; who++) {
        send("first", layouts[layout][who], STEP_FILE,
             "#include \"mine.h\"\n" STEP_RETURNING("MINE"));
        send("first", layouts[layout][who], "mine.h",
             who == 0 ? adas_header : RIGHT_HEADER);
    }
    grade("SUBMISSIONS=$t/first RUBRIC=$t/r.ini");
}

static const char *printed(const char *files) {
    return shell("cd %s/out && cat %s", scratch_folder(), files).output;
}

START_TEST(late_work_counts_only_if_it_is_better_or_has_an_extension) {
    grade_first(_i, WRONG_STEP);
    send("second", layouts[_i][2], "mine.h", RIGHT_HEADER);
    send("second", layouts[_i][3], "mine.h", WRONG_STEP);
    assert_lacks(grade("SUBMISSIONS=$t/second"), "LOWERS");
    decide("student,submitted\nada,2027-02-07 20:00\nbo,2027-02-07 20:00\n");
    ck_assert_str_eq(grades("total penalty"), "8|2 10|0");
    assert_contains(printed("feedback/*ada*"), "What counts is your late work");
    assert_contains(printed("feedback/*bo*"), "20:00, would get 0.");
    ck_assert_str_eq(printed("code/*bo*/mine.h"), RIGHT_HEADER);
    assert_contains(grade("SUBMISSIONS=$t/first"), "Judged 0;");
    ck_assert_str_eq(grades("total"), "8 10");

    decide("student,submitted,due\nada,2027-02-07 "
           "20:00,2027-02-08\nbo,2027-02-07 20:00,2027-02-08\n");
    ck_assert_str_eq(grades("total"), "10 0");
    assert_contains(printed("changes.txt"),
                    "now 0 of 10, as other files count now");
}
END_TEST

static const char *worksheet(int day) {
    scratch_file(
        "sheet.csv",
        path_of("Identifier,Full name,Status,Grade,Maximum Grade,Last modified "
                "(submission)\n"
                "Participant 1,Ada,,,10,\"%d February 2027, 8:00 PM\"\n",
                day)
            .chars);
    assert_status(remake("GRADEBOOK=$t/sheet.csv"), 0);
    return grades("total");
}

START_TEST(a_worksheet_times_only_the_work_that_it_saw) {
    grade_first(1, WRONG_STEP);
    ck_assert_str_eq(worksheet(6), "0 10");
    send("second", layouts[1][2], "mine.h", RIGHT_HEADER);
    assert_contains(grade("SUBMISSIONS=$t/second"), "Give a new GRADEBOOK");
    ck_assert_str_eq(worksheet(7), "8 10");
    ck_assert_str_eq(worksheet(20), "8 10");
    assert_contains(scratch_text("out/attention.txt"), "has a later upload");
}
END_TEST

START_TEST(a_time_from_the_staff_does_not_excuse_a_later_upload) {
    grade_first(_i, RIGHT_HEADER);
    decide("student,submitted\nbo,2027-02-05 21:00\n");
    send("second", layouts[_i][3], "mine.h", WRONG_STEP);
    grade("SUBMISSIONS=$t/second");
    ck_assert_str_eq(grades("total"), "10 10");
}
END_TEST

START_TEST(a_student_leaves_only_by_name_and_losses_come_first) {
    grade_first(0, RIGHT_HEADER);
    assert_contains(remake("REMOVE=cy").output, "\"cy\" is not the name or id");
    assert_contains(remake("REMOVE=402").output,
                    "LOWERS:\n  bo: was 10 of 10, now in no report");
    ck_assert_str_eq(grades("student"), "ada");
    ck_assert(file_exists(
        in_scratch("out/left/removed/code/bo_402/" STEP_FILE).chars));

    scratch_file(
        "book.csv",
        "Student,ID,Section,Lab (1)\nPoints Possible,,,20\nAda,401,A,19\n");
    assert_status(remake("GRADEBOOK=$t/book.csv"), 0);
    decide("student,add\nada,-2\n");
    ck_assert(starts_with(scratch_text("out/attention.txt"),
                          "LOWERED: Ada: was 10 of 10, now 8 of 10, as the "
                          "staff's adjustments went from 0 to -2\n"));
    assert_status(remake("REPLACE=grades"), 0);
    assert_contains(scratch_text("out/changes.txt"),
                    "Ada: was 19, now 16 in the file to import");
}
END_TEST

START_TEST(a_regrade_and_shards_reach_those_who_are_absent) {
    grade_first(0, RIGHT_HEADER);
    send("second", "cy_LATE_403_904_", STEP_FILE, RIGHT_STEP);
    assert_contains(grade("SUBMISSIONS=$t/second SEED=2"),
                    "Judged 1; 2 unchanged");
    assert_contains(grade("SUBMISSIONS=$t/first SEED=3"), "Judged 3;");
    scratch_file("r.ini", "steps = 02\nexamples = 20\nslip = off\n");
    grade("SUBMISSIONS=$t/first RUBRIC=$t/r.ini SEED=3 SHARD=1/2");
    grade("SUBMISSIONS=$t/first RUBRIC=$t/r.ini SEED=3 SHARD=2/2");
    assert_status(
        shell("build/grader grade-merge OUT=%s/out", scratch_folder()), 0);
    ck_assert_str_eq(grades("total"), "20 20 20");
}
END_TEST

/* Release c0280ff graded full.zip, added late_only.zip in place of Gus's work,
 * and then set Fay aside. The sample is never made again. */
START_TEST(an_out_of_release_c0280ff_opens_whole) {
    assert_status(
        shell("tar xzf tests/kit/grader/released/out-c0280ff.tar.gz -C %s",
              scratch_folder()),
        0);
    const char *const titles =
        "student total max late adjustment shared_with comment";
    const char *const stored = grades(titles);
    const char *const filled = scratch_text("out/canvas-filled.csv");
    assert_contains(remake("").output, "LEFT OUT of every report: 1");
    ck_assert_str_eq(grades(titles), stored);
    ck_assert_str_eq(scratch_text("out/canvas-filled.csv"), filled);

    grade("SUBMISSIONS=" LAB "full.zip");
    ck_assert_str_eq(cell_of("4107"), "25\n");
    ck_assert_str_eq(cell_of("4112"), "22.5\n");
    ck_assert_str_eq(cell_of("4113"), "21.05\n");
    assert_contains(grades("id"), "4111");
}
END_TEST

/* That release kept no files, so its scores stand in for them. */
START_TEST(an_out_of_release_a3425cd_loses_no_points) {
    assert_status(
        shell("cp -R tests/kit/grader/released/out %s", scratch_folder()), 0);
    const char *const stored = grades("student total max");
    send("late", "ada/", "04_alive.c", WRONG_STEP);
    send("late", "cy/", "04_alive.c", WRONG_STEP);
    grade("SUBMISSIONS=$t/late");
    ck_assert_str_eq(grades("student total max"), stored);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, later_runs_of_a_lab_take_nothing_away);
    tcase_add_test(tests, a_second_upload_past_the_cut_off_costs_nothing);
    tcase_add_loop_test(
        tests, late_work_counts_only_if_it_is_better_or_has_an_extension, 0,
        COUNT_OF(layouts));
    tcase_add_loop_test(
        tests, a_time_from_the_staff_does_not_excuse_a_later_upload, 1, 3);
    tcase_add_test(tests, a_worksheet_times_only_the_work_that_it_saw);
    tcase_add_test(tests, a_student_leaves_only_by_name_and_losses_come_first);
    tcase_add_test(tests, a_regrade_and_shards_reach_those_who_are_absent);
    tcase_add_test(tests, an_out_of_release_c0280ff_opens_whole);
    tcase_add_test(tests, an_out_of_release_a3425cd_loses_no_points);
}
