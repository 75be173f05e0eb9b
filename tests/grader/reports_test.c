#include "grader/support.h"

#include "grader/report/reports.h"

#include <stdio.h>

#define CANVAS_HEADER                                                          \
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12),Life Lab (9031),"   \
    "Final Score\n"
#define MOODLE_HEADER                                                          \
    "Identifier,Full name,Email address,Grade,Maximum Grade,"                  \
    "Grade can be changed,Last modified (grade),Feedback comments\n"

enum { NO_GRADE = -1 };

static run_record run;
static text error;

/* The one step is worth 20 points. */
static void add_student(platform from, const char *name, const char *id,
                        points earned) {
    static result made;
    made = (result){.who.platform = from, .card.length = 1};
    SET_STRING(made.who.name, one_line(name).chars);
    SET_STRING(made.who.id, id);
    SET_STRING(made.who.slug, path_of("s%zu", run.slugs.length).chars);
    made.card.steps[0] = (step_score){"03_frequencies", .worth = {2000}};
    code_assessment *const code = &made.card.steps[0].code;
    if (earned == NO_GRADE) {
        code->state = STATE_UNJUDGED;
        result_set_fault(&made, "the disk is full");
    } else {
        made.card.steps[0].earned[0] = earned;
        code->state = earned == 2000 ? STATE_DONE : STATE_FAILING;
        SET_STRING(code->explanation, made.who.name);
        SET_STRING(code->mistake, earned == 2000 ? "" : "Off by <one>.");
    }
    run.out = in_scratch("out");
    strings_add(&run.slugs, made.who.slug);
    ck_assert(result_save(&made, run.out.chars, &error));
}

static bool report(const char *contents, const char *column) {
    string_list argv = {0};
    strings_add(&argv, column);
    if (contents != NULL) {
        strings_addf(&argv, "GRADEBOOK=%s",
                     scratch_file("book.csv", contents).chars);
    }
    ck_assert_ptr_nonnull(freopen(in_scratch("said").chars, "w", stdout));
    gradebook book;
    text_free(&error);
    const bool ok = gradebook_open(&book, argv.items, &error) &&
                    write_reports(&run, &book, &error);
    gradebook_close(&book);
    strings_free(&argv);
    return ok;
}

START_TEST(a_canvas_export_changes_only_where_there_is_a_grade) {
    add_student(PLATFORM_CANVAS, "okoyeada", "4107", 1750);
    add_student(PLATFORM_NONE, "bli", "", 2000);
    add_student(PLATFORM_CANVAS, "excused", "4109", 100);
    add_student(PLATFORM_CANVAS, "unlucky", "4110", NO_GRADE);
    add_student(PLATFORM_CANVAS, "dropped", "9999", 500);
    ck_assert(!report(CANVAS_HEADER
                      "    Points Possible,,,,,5.00,20.00,(read only)\n"
                      "\"Okoye, Ada\",4107,007,ao,A,4,,80\n"
                      "\"Li, Bo\",4108,,bli@uni.example,A,-1,3,\n"
                      "Cy,4109,,,A,,EX,\nDi,4110,,,A,,12,\nEd,4111,,,A,,7,\n",
                      "COLUMN=life lab"));
    ck_assert_str_eq(scratch_text("out/canvas-filled.csv"), CANVAS_HEADER
                     "    Points Possible,,,,,5.00,20.00,(read only)\n"
                     "\"Okoye, Ada\",4107,007,ao,A,4,17.5,80\n"
                     "\"Li, Bo\",4108,,bli@uni.example,A,-1,20,\n"
                     "Cy,4109,,,A,,EX,\nDi,4110,,,A,,12,\nEd,4111,,,A,,7,\n");
    const char *const attention = scratch_text("out/attention.txt");
    assert_contains(attention, "unlucky: NOT GRADED");
    assert_contains(attention, "dropped: 5 points are not in the gradebook");
    assert_contains(attention, "as they are excused");
    assert_contains(attention, "Ed: in the gradebook (id 4111), with no");
}
END_TEST

START_TEST(a_moodle_worksheet_is_filled_in_and_scaled) {
    add_student(PLATFORM_MOODLE, "Ada Okoye", "5521", 1750);
    add_student(PLATFORM_MOODLE, "Bo Li", "5522", 2000);
    ck_assert(report("\xef\xbb\xbf" MOODLE_HEADER
                     "Participant 5521,Ada Okoye,,,100.00,Yes,-,\"a\r\nb\"\r\n"
                     "Participant 5522,Bo Li,,50,100.00,No,-,\r\n",
                     ""));
    ck_assert_str_eq(scratch_text("out/moodle-filled.csv"),
                     "\xef\xbb\xbf" MOODLE_HEADER
                     "Participant 5521,Ada Okoye,,87.5,100.00,Yes,-,\"a\nb\"\n"
                     "Participant 5522,Bo Li,,50,100.00,No,-,\n");
    assert_contains(scratch_text("out/attention.txt"), "grades are scaled");
}
END_TEST

START_TEST(a_german_worksheet_saved_by_a_spreadsheet_is_filled_in) {
    add_student(PLATFORM_MOODLE, "Zoë", "7", 1750);
    ck_assert(report("Export\n\nID;Name;Status;Bewertung;Bestwertung\n"
                     "Teilnehmer/in7;Zo\xeb;x;;20,00\n",
                     "COLUMN=Bewertung"));
    ck_assert_str_eq(scratch_text("out/moodle-filled.csv"),
                     "ID;Name;Status;Bewertung;Bestwertung\n"
                     "Teilnehmer/in7;Zoë;x;17,5;20,00\n");
}
END_TEST

START_TEST(no_break_spaces_and_formatted_ids_are_read) {
    add_student(PLATFORM_CANVAS, "ada", "4107", 1000);
    add_student(PLATFORM_CANVAS, "bo", "4108", 2000);
    ck_assert(
        report("Student\tID\tLab\xc2\xa0(1)\nPoints\xc2\xa0Possible\t\t5\n"
               "Ada\t4,107\t\nBo\t4108.0\n",
               ""));
    assert_contains(scratch_text("out/canvas-filled.csv"),
                    "\nAda,\"4,107\",2.5\nBo,4108.0,5\n");
}
END_TEST

START_TEST(a_name_that_fits_twice_is_not_guessed) {
    add_student(PLATFORM_NONE, "ada_okoye", "", 100);
    add_student(PLATFORM_NONE, "Bo Li", "", 200);
    add_student(PLATFORM_NONE, "bli", "", 300);
    static const char book[] = CANVAS_HEADER "\"Okoye, Ada\",1,,,,,,\n"
                                             "\"Okoye, Ada\",2,,,,,,\n"
                                             "\"Li, Bo\",3,,bli,,,,\n";
    ck_assert(report(book, "COLUMN=9031"));
    ck_assert_str_eq(scratch_text("out/canvas-filled.csv"), book);
    assert_contains(scratch_text("said"), "no row is clearly theirs");
    assert_contains(scratch_text("said"), "another submission fits");
    assert_contains(scratch_text("said"), "does not say what it is out of");
}
END_TEST

static const char *const bad_books[][2] = {
    {CANVAS_HEADER, ":1: say with COLUMN=\"...\" which one of these to fill "
                    "in:\n  Quiz (12)\n  Life Lab (9031)"},
    {"name,grade\n", ":1: this is neither"},
    {"", ":1: this is neither"},
    {MOODLE_HEADER "Participant 1,\"Ada\n", ":2: a quotation mark"},
    {MOODLE_HEADER "Participant 1,A,,,\"1,000\"\n", ":2: write the most"},
    {"Student,ID,Lab (1)\nOkoye, Ada,4107,3\n", ":2: this row has more cells"},
};

START_TEST(a_bad_gradebook_gets_file_line_and_cause) {
    ck_assert(!report(bad_books[_i][0], ""));
    assert_contains(text_string(&error),
                    path_of("book.csv%s", bad_books[_i][1]).chars);
}
END_TEST

START_TEST(hostile_names_stay_text_everywhere) {
    add_student(PLATFORM_NONE, "=cmd|'/c calc'!A1;@x", "", 0);
    add_student(PLATFORM_NONE, "\"><script>&]]>\033[2J\xff\n,", "+1", 0);
    ck_assert(report(NULL, ""));
    const char *const grades = scratch_text("out/grades.csv");
    assert_contains(grades, "\n\"'=cmd|'/c calc'!A1;'@x\",0,20,");
    assert_contains(grades, "\n\"\"\"><script>&]]>?[2J? ,\",0,20,'+1,");
    assert_lacks(scratch_text("out/report.html"), "<script");
    assert_contains(shell("xmllint --xpath 'string(//testsuite[2]/@name)' %s",
                          in_scratch("out/junit.xml").chars)
                        .output,
                    "\"><script>&]]>?[2J? ,");
    ck_assert_str_eq(result_of("s1")->who.name, "\"><script>&]]>?[2J? ,");
}
END_TEST

START_TEST(a_fault_is_no_zero_and_stays_out_of_the_statistics) {
    add_student(PLATFORM_NONE, "ada", "", 2000);
    add_student(PLATFORM_NONE, "bo", "", 500);
    add_student(PLATFORM_NONE, "cy", "", 200);
    add_student(PLATFORM_NONE, "di", "", NO_GRADE);
    ck_assert(!report(NULL, ""));
    assert_contains(scratch_text("out/grades.csv"),
                    "\ndi,,20,,no,fault,the disk is full,feedback/s3.txt,\n");
    assert_contains(scratch_text("out/students/s3.json"), "\"total\": null");
    assert_contains(scratch_text("out/junit.xml"), "<error message=\"the disk");
    assert_contains(scratch_text("said"), "3 graded: mean 9, median 5, of 20.");
    const char *const page = scratch_text("out/report.html");
    assert_contains(page, "title=\"1 done, 2 failing\"");
    assert_contains(page, ">2<td>03_frequencies<td>Off by &#60;one&#62;.");
    assert_contains(page, "<div>0<i style=\"height:0px\"></i><small>0&");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_canvas_export_changes_only_where_there_is_a_grade);
    tcase_add_test(tests, a_moodle_worksheet_is_filled_in_and_scaled);
    tcase_add_test(tests,
                   a_german_worksheet_saved_by_a_spreadsheet_is_filled_in);
    tcase_add_test(tests, no_break_spaces_and_formatted_ids_are_read);
    tcase_add_test(tests, a_name_that_fits_twice_is_not_guessed);
    tcase_add_loop_test(tests, a_bad_gradebook_gets_file_line_and_cause, 0,
                        COUNT_OF(bad_books));
    tcase_add_test(tests, hostile_names_stay_text_everywhere);
    tcase_add_test(tests, a_fault_is_no_zero_and_stays_out_of_the_statistics);
}
