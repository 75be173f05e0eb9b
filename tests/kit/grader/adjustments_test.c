/* The staff's decisions, and deadlines, on top of stored scores. */
#include "kit/grader/staging.h"

#include "grader/results/results.h"
#include "grader/staff/staff.h"

#define BOOK                                                                   \
    "Student,ID,SIS Login ID,Section,Lab (1)\nPoints Possible,,,,20\n"         \
    "\"Okoye, Ada\",4107,ao@uni.example,A,\n\"Li, Bo\",4108,b1,A,\n"           \
    "\"Li, Bo\",4109,b2,B,\n\"Núñez, Zoë\",4110,zn,B,\n"

/* Zoë has sent nothing. */
static void stage_class(void) {
    stage_student(PLATFORM_CANVAS, "okoyeada", "4107", 1000);
    stage_student(PLATFORM_CANVAS, "libo", "4108", 2000);
    stage_student(PLATFORM_CANVAS, "libo", "4109", 500);
}

KIT_TEST(an_adjustment_shows_everywhere_beside_the_automatic_score) {
    stage_class();
    stage_deadline("due = 2027-02-05 23:59\nlate-per-day = 10%\n");
    ck_assert_str_eq(report_with(BOOK, ""), "");
    ck_assert_str_eq(adjust("student,step,set,add,submitted,comment,note\n"
                            "4107,,,1,,<Good> talk,secret\n"
                            "4107,0,15,,2027-02-07 08:00,\"Our bug, sorry\"\n"),
                     "");
    ck_assert_str_eq(grades("total 00_neighbors automatic adjustment penalty"),
                     "13|15|10|6|3 20|20|20|0|0 5|5|5|0|0");
    const char *const feedback = scratch_text("out/feedback/s0.txt");
    assert_contains(
        feedback,
        "Automatic score: 10 of 20\n"
        "      +5  The staff set 00_neighbors to 15. Our bug, sorry\n"
        "      -3  2 days late, at 10% a day: handed in 2027-02-07 08:00, due "
        "2027-02-05 23:59.\n"
        "      +1  The staff changed the total. <Good> talk\n");
    assert_contains(feedback, "\nTotal: 13 of 20\n");
    assert_contains(scratch_text("out/report.html"), "&#60;Good&#62; talk");
    assert_contains(scratch_text("out/report.html"), "automatic 10");
    assert_lacks(shell("cd %s/out && cat feedback/* students/* report.html",
                       scratch_folder())
                     .output,
                 "secret");
    json_t *const ada =
        json_load_file(in_scratch("out/students/s0.json").chars, 0, NULL);
    const json_t *const rows = json_object_get(ada, "adjustments");
    ck_assert_int_eq(points_member(ada, "total"), 1300);
    ck_assert_int_eq(points_member(ada, "automatic"), 1000);
    ck_assert_int_eq(points_member(json_array_get(rows, 1), "set"), 1500);
    ck_assert_uint_eq(count_member(json_object_get(ada, "lateness"), "days"),
                      2);
    json_decref(ada);
    ck_assert_str_eq(scratch_text("out/changes.txt"),
                     "Okoye, Ada: was 10 of 20, now 13 of 20\n");

    /* Nothing of it has gone into the stored score. */
    ck_assert_str_eq(adjust("student\n"), "");
    ck_assert_str_eq(grades("total"), "10 20 5");
}

static const char *const one_decision[] = {
    "student,add\n4107,2.5\n",
    "Lab 1\n\n;;\nADD;Student;\n\"+2,5\";\"Okoye, Ada\";\n;;\n",
    "\xef\xbb\xbfstudent\tstep\tadd\r\n ada okoye \t0.0\t'+2.50\r\n",
    "student,step,set\n\"4,107\",neighbours,62.5%\n",
    "student,add\rAO@uni.example,3\rstudent,add\rao,\u22120.5\r",
    "student,step,add,set\n4107.0,total,0.5,\nokoyeada,,,12\n"};

KIT_TEST(every_spelling_of_a_decision_gives_one_grade) {
    stage_class();
    ck_assert_str_eq(report_with(BOOK, ""), "");
    for (size_t i = 0; i < COUNT_OF(one_decision); i++) {
        ck_assert_str_eq(adjust(one_decision[i]), "");
        ck_assert_msg(strcmp(grades("total"), "12.5 20 5") == 0, "%s gives %s",
                      one_decision[i], grades("total"));
    }
}

static const char *const mistakes[][2] = {
    {"student,add\n\nnobody,1\n", ":3: \"nobody\" fits no one"},
    {"student,add\nBo Li,1\n",
     ":2: \"Bo Li\" fits libo (4108) and libo (4109)"},
    {"student,add\n,1\n", ":2: this row names no student"},
    {"name,add\n4107,1\n", ":1: no column is headed \"student\""},
    {"student,points\n", ":1: the column \"points\""},
    {"student,add,add\n", ":1: the column \"add\" is there twice"},
    {"student,add\n4107,1,5\n", ":2: \"5\" is under no heading"},
    {"student,add\n4107,\"1,000\"\n", ":2: add takes points"},
    {"student,set\n4107,-1\n", ":2: set takes points"},
    {"student,step,set\n4107,3,1\n", ":2: \"3\" is no step of this assignment"},
    {"student,set\n4107,1\nokoyeada,2\n", ":3: line 2 already gives set"},
    {"student,due\n4107,6/2/2027\n",
     ":2: due: \"6/2/2027\" could have the day"},
    {"student,due\n4107,2027-02-06 00:00:00\n", "the start of that day or its"},
    {"student,submitted\n4107,Monday\n", ":2: submitted: \"Monday\" is not"},
    {"student,partner\n4107,okoyeada\n", ":2: the partner is the student"},
    {"student,partner\n4107,4108\n4108,4107\n", ":3: both have handed in"},
    {"student,partner\n4107,4108\n4109,4108\n", ":3: the partner already"},
    {"student,add\nx,1\ny,1\n", ":3: \"y\" fits no one"}};

KIT_TEST(a_bad_row_gets_line_and_cause_and_changes_nothing) {
    stage_class();
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        assert_contains(adjust(mistakes[i][0]), mistakes[i][1]);
        ck_assert(!file_exists(in_scratch("out/grades.csv").chars));
        ck_assert_str_eq(scratch_text("out/adjustments.csv"), mistakes[i][0]);
    }
}

KIT_TEST(partners_share_the_work_and_its_changes_but_not_private_words) {
    stage_class();
    ck_assert_str_eq(report_with(BOOK, ""), "");
    ck_assert_str_eq(
        adjust("student,partner,add,comment\nZOE\xcc\x88 NÚÑEZ,4107,,\n"
               "4107,,2,was ill\n4110,4109,,\n4109,,-1,\n"),
        "");
    ck_assert_str_eq(grades("id total shared_with"),
                     "4110|12|Okoye, Ada 4107|12| 4108|20| 4109|11|Okoye, Ada");
    ck_assert_str_eq(columns_of("out/canvas-filled.csv", "Lab\\ (1)"),
                     "20 12 20 11 12");
    assert_lacks(scratch_text("out/feedback/s2.txt"), "was ill");
    assert_lacks(scratch_text("out/students/s2.json"), "was ill");
    assert_contains(scratch_text("out/attention.txt"),
                    "what they handed in themselves does not count");

    ck_assert_str_eq(adjust(""), "");
    ck_assert_str_eq(grades("id total"), "4107|10 4108|20 4109|5");
    ck_assert_str_eq(shell("ls %s/out/feedback", scratch_folder()).output,
                     "s0.txt\ns1.txt\ns2.txt\n");
}

KIT_TEST(people_without_a_score_can_be_given_one) {
    stage_student(PLATFORM_NONE, "ada", "", NO_GRADE);
    stage_student(PLATFORM_NONE, "bo", "", 300);
    ck_assert_str_eq(
        adjust("student,set,partner,add\nada,17,,\nbo,,Cy Test,-5"), "");
    ck_assert_str_eq(grades("student total automatic"),
                     "Cy Test|0|3 ada|17| bo|0|3");
    scratch_file("out/adjustments.csv", "student,set\nada,17\nzn,8\n");
    ck_assert_str_eq(report_with(BOOK, ""), "");
    assert_contains(grades("student total"), "Núñez, Zoë|8");
}

KIT_TEST(a_file_named_by_adjust_is_remembered) {
    stage_class();
    const path file = scratch_file("mine.csv", "student,set\n4107,1\n");
    ck_assert_str_eq(report_with(NULL, STRING("ADJUST=%s", file.chars)), "");
    ck_assert_str_eq(adjust("student,set\n4107,2\n"), "");
    ck_assert_str_eq(grades("total"), "1 20 5");
    assert_contains(scratch_text("out/attention.txt"), "csv is not read");
    remove_tree(file.chars);
    assert_contains(report_with(NULL, ""), "mine.csv, which is gone");
}

#define MOODLE(grade, comment)                                                 \
    "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n"             \
    "Participant 1,Ada," grade ",20,\"" comment "\"\n"

/* A row has no cell for a comment that is kept. */
static const char *filled(void) {
    return strchr(scratch_text("out/moodle-filled.csv"), '\n') + 1;
}

KIT_TEST(only_what_we_wrote_is_replaced_unasked) {
    stage_student(PLATFORM_MOODLE, "Ada", "1", 1000);
    ck_assert_str_eq(report_with(MOODLE("", ""), ""), "");
    /* Moodle may export a comment without its markup. */
    const path exported =
        path_of(MOODLE("10.00", "%s"),
                strstr(scratch_text("out/feedback/s0.txt"), "Step"));
    scratch_file("out/adjustments.csv", "student,set\nAda,12\n");
    ck_assert_str_eq(report_with(exported.chars, ""), "");
    assert_contains(filled(), ",12,20,");
    assert_contains(filled(), "Total: 12 of 20");

    ck_assert_str_eq(report_with(MOODLE("12.00", "=see\r\nme "), ""), "");
    ck_assert_str_eq(filled(), "");
    assert_contains(scratch_text("out/attention.txt"),
                    "Ada: the gradebook has a");

    /* The gradebook has had the 12, so someone has put the 10 back. */
    ck_assert_str_eq(report_with(MOODLE("10.00", "mine"), ""), "");
    ck_assert_str_eq(filled(), "");
    ck_assert_str_eq(report_with(NULL, "REPLACE=grades"), "");
    ck_assert_str_eq(filled(), "Participant 1,Ada,12,20\n");
    assert_contains(scratch_text("out/attention.txt"), "It is replaced");
    ck_assert_str_eq(report_with(NULL, "REPLACE=yes"), "");
    assert_contains(filled(), "<pre>");
    assert_contains(report_with(NULL, "REPLACE=all"), "REPLACE takes");
}

/* An OUT that has a filled gradebook but no record of it. */
KIT_TEST(a_total_that_was_filled_in_before_is_known_as_ours) {
    stage_student(PLATFORM_MOODLE, "Ada", "1", 1000);
    ck_assert_str_eq(report_with(MOODLE("", "x"), ""), "");
    remove_tree(in_scratch("out/kept").chars);
    scratch_file("out/adjustments.csv", "student,set\nAda,12\n");
    ck_assert_str_eq(report_with(MOODLE("10", "x"), ""), "");
    ck_assert_str_eq(filled(), "Participant 1,Ada,12,20\n");
}

#define NEW_YORK "time-zone = America/New_York\nlate-per-day = 10%\n"

/* The rubric, the adjustments' due and submitted, and days|total of 20. */
static const char *const deadlines[][3] = {
    {NEW_YORK "due = 2027-02-05 23:59", ",2027-02-05 23:59:59", "0|20"},
    {NEW_YORK "due = 2027-02-05 23:59", ",2027-02-06 00:00", "1|18"},
    {NEW_YORK "due = 2027-02-05 23:59", ",2027-02-06T04:59Z", "0|20"},
    {NEW_YORK "due = 2027-02-05 23:59", ",2027-02-20", "15|0"},
    {NEW_YORK "due = 2027-02-05 17:00", ",2027-02-06", "|20"},
    {NEW_YORK "due = 2027-02-05\ngrace = 15 min", ",2027-02-06 00:14", "0|20"},
    {NEW_YORK "due = 2027-02-05\ngrace = 15 min", ",2027-02-07 00:01", "2|16"},
    /* The clocks go forward, and then back. */
    {NEW_YORK "due = 2027-03-13 23:59", ",2027-03-15 00:30", "2|16"},
    {NEW_YORK "due = 2027-11-06 23:59", ",2027-11-07 23:30", "1|18"},
    {NEW_YORK "due = 2027-02-05\ncut-off = 2 days", ",2027-02-07 23:59",
     "2|16"},
    {NEW_YORK "due = 2027-02-05\ncut-off = 2 days", ",2027-02-08 00:00", "3|0"},
    {NEW_YORK "due = 2027-02-05\ncut-off = 2 days", "2027-02-07,2027-02-08",
     "1|18"},
    {NEW_YORK "due = 2027-02-05\ncut-off = 2027-02-06", "2027-02-09,2027-02-09",
     "0|20"},
    {NEW_YORK "due = 2027-02-05\ncut-off = 2027-02-06", "2027-02-09,2027-02-10",
     "1|0"},
    {"due = 2027-02-05\nlate-per-day = 1.5", ",2027-02-07", "2|17"},
    {"due = 2027-02-05", ",2027-02-07", "2|20"}};

KIT_TEST(lateness_goes_by_the_days_begun_on_the_clock) {
    stage_student(PLATFORM_NONE, "ada", "", 2000);
    for (size_t i = 0; i < COUNT_OF(deadlines); i++) {
        stage_deadline(deadlines[i][0]);
        ck_assert_str_eq(
            adjust(string_of("student,due,submitted\nada,%s", deadlines[i][1])
                       .chars),
            "");
        ck_assert_msg(strcmp(grades("days_late total"), deadlines[i][2]) == 0,
                      "row %zu gives %s", i, grades("days_late total"));
    }
    stage_deadline(NEW_YORK "due = 2027-02-05");
    ck_assert_str_eq(adjust("student,submitted,set\nada,2027-02-07,19"), "");
    ck_assert_str_eq(grades("days_late penalty total"), "2|0|19");
}

KIT_TEST(make_clean_spares_the_staffs_decisions) {
    static const char *const files[] = {"grades/adjustments.csv",
                                        "grades/students/ada.json",
                                        "a b/lab2/kept/record.json",
                                        "a b/junk",
                                        "mine.csv",
                                        "plain/grades.csv",
                                        "obj/x.o",
                                        ".hidden"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        scratch_file(PATH("kit/build/%s", files[i]), "");
    }
    assert_status(
        shell("ln -s $PWD/Makefile $PWD/harness %s/kit", scratch_folder()), 0);
    assert_contains(in_kit("make clean").output, "Kept build/grades");
    ck_assert_str_eq(in_kit("find build -type f | sort").output,
                     "build/a b/lab2/kept/record.json\n"
                     "build/grades/adjustments.csv\n"
                     "build/grades/students/ada.json\nbuild/mine.csv\n");
    assert_status(
        in_kit("rm -r build/a* build/m* build/*/*.csv && make clean && "
               "test ! -e build && make clean"),
        0);
}
