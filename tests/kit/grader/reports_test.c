#include "kit/grader/staging.h"

#define CANVAS_HEADER                                                          \
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12),Life Lab (9031),"   \
    "Final Score\n"
#define MOODLE_HEADER                                                          \
    "Identifier,Full name,Email address,Grade,Maximum Grade,"                  \
    "Grade can be changed,Last modified (grade),Feedback comments\n"

static bool report(const char *book, const char *options) {
    return report_with(book, options)[0] == '\0';
}

KIT_TEST(a_canvas_export_changes_only_where_there_is_a_grade) {
    stage_student(PLATFORM_CANVAS, "okoyeada", "4107", 1750);
    stage_student(PLATFORM_NONE, "bli", "", 2000);
    stage_student(PLATFORM_CANVAS, "excused", "4109", 100);
    stage_student(PLATFORM_CANVAS, "unlucky", "4110", NO_GRADE);
    stage_student(PLATFORM_CANVAS, "dropped", "9999", 500);
    ck_assert(!report(CANVAS_HEADER
                      "    Points Possible,,,,,5.00,20.00,(read only)\n"
                      "\"Okoye, Ada\",4107,007,ao,A,4,,80\n"
                      "\"Li, Bo\",4108,,bli@uni.example,A,-1,,\n"
                      "Cy,4109,,,A,,EX,\nDi,4110,,,A,,12,\nEd,4111,,,A,,7,\n",
                      "COLUMN=life\\ lab"));
    ck_assert_str_eq(scratch_text("out/canvas-filled.csv"),
                     "Student,ID,SIS User ID,SIS Login ID,Section,"
                     "Life Lab (9031),Final Score\n"
                     "    Points Possible,,,,,20.00,(read only)\n"
                     "\"Okoye, Ada\",4107,007,ao,A,17.5,80\n"
                     "\"Li, Bo\",4108,,bli@uni.example,A,20,\n"
                     "Cy,4109,,,A,EX,\nDi,4110,,,A,12,\nEd,4111,,,A,7,\n");
    const char *const attention = scratch_text("out/attention.txt");
    assert_contains(attention, "Di: NOT GRADED");
    assert_contains(attention, "dropped: 5 points are not in the gradebook");
    assert_contains(attention, "as they are excused");
    assert_contains(attention, "Ed: in the gradebook (id 4111), with no");
}

KIT_TEST(a_moodle_worksheet_is_filled_in_and_scaled) {
    stage_student(PLATFORM_MOODLE, "Ada Okoye", "5521", 1750);
    stage_student(PLATFORM_MOODLE, "Bo Li", "5522", 2000);
    ck_assert(report("\xef\xbb\xbf" MOODLE_HEADER
                     "Participant 5521,Ada Okoye,,,100.00,Yes,-,\"a\r\nb\"\r\n"
                     "Participant 5522,Bo Li,,50,100.00,No,-,\r\n",
                     ""));
    ck_assert_str_eq(scratch_text("out/moodle-filled.csv"),
                     "\xef\xbb\xbf"
                     "Identifier,Full name,Email address,Grade,Maximum Grade,"
                     "Grade can be changed,Last modified (grade)\n"
                     "Participant 5521,Ada Okoye,,87.5,100.00,Yes,-\n");
    assert_contains(scratch_text("out/attention.txt"), "grades are scaled");
}

KIT_TEST(a_german_worksheet_saved_by_a_spreadsheet_is_filled_in) {
    stage_student(PLATFORM_MOODLE, "Zoë", "7", 1750);
    ck_assert(report("Export\n\nID;Name;Status;Bewertung;Bestwertung\n"
                     "Teilnehmer/in7;Zo\xeb;x;;20,00\n",
                     "COLUMN=Bewertung"));
    ck_assert_str_eq(scratch_text("out/moodle-filled.csv"),
                     "ID,Name,Status,Bewertung,Bestwertung\n"
                     "Teilnehmer/in7,Zoë,x,\"17,5\",\"20,00\"\n");
}

KIT_TEST(no_break_spaces_and_formatted_ids_are_read) {
    stage_student(PLATFORM_CANVAS, "ada", "4107", 1000);
    stage_student(PLATFORM_CANVAS, "bo", "4108", 2000);
    ck_assert(
        report("Student\tID\tLab\xc2\xa0(1)\nPoints\xc2\xa0Possible\t\t5\n"
               "Ada\t4,107\t\nBo\t4108.0\n",
               ""));
    assert_contains(scratch_text("out/canvas-filled.csv"),
                    "\nAda,\"4,107\",2.5\nBo,4108.0,5\n");
}

KIT_TEST(a_name_that_fits_twice_is_not_guessed) {
    stage_student(PLATFORM_NONE, "ada_okoye", "", 100);
    stage_student(PLATFORM_NONE, "Bo Li", "", 200);
    stage_student(PLATFORM_NONE, "bli", "", 300);
    static const char book[] = CANVAS_HEADER "\"Okoye, Ada\",1,,,,,,\n"
                                             "\"Okoye, Ada\",2,,,,,,\n"
                                             "\"Li, Bo\",3,,bli,,,,\n";
    ck_assert(report(book, "COLUMN=9031"));
    ck_assert_str_eq(columns_of("out/canvas-filled.csv", "ID LifeLab(9031)"),
                     "1| 2| 3|");
    assert_contains(scratch_text("said"), "no row is clearly theirs");
    assert_contains(scratch_text("said"), "another submission fits");
    assert_contains(scratch_text("said"), "does not say what it is out of");
}

static const char *const bad_books[][2] = {
    {CANVAS_HEADER, ":1: say with COLUMN=\"...\" which one of these to fill "
                    "in:\n  Quiz (12)\n  Life Lab (9031)"},
    {"name,grade\n", ":1: this is neither"},
    {"", ":1: this is neither"},
    {MOODLE_HEADER "Participant 1,\"Ada\n", ":2: a quotation mark"},
    {MOODLE_HEADER "Participant 1,A,,,\"1,000\"\n", ":2: write the most"},
    {"Username,Lab [Total Pts: 9 Letter] |1\n",
     ":1: this column does not hold"},
    {"Email,Lab Points Grade,End-of-Line Indicator\n", ":1: it has neither"},
    {"Student,ID,Lab (1)\nOkoye, Ada,4107,3\n", ":2: this row has more cells"},
};

KIT_LOOP_TEST(a_bad_gradebook_gets_file_line_and_cause, COUNT_OF(bad_books)) {
    assert_contains(report_with(bad_books[_i][0], ""),
                    STRING("book.csv%s", bad_books[_i][1]));
}

KIT_TEST(hostile_names_stay_text_everywhere) {
    stage_student(PLATFORM_NONE, "=cmd|'/c calc'!A1;@x", "", 0);
    stage_student(PLATFORM_NONE, "\"><script>&]]>\033[2J\xff\n,", "+1", 0);
    ck_assert(report(NULL, ""));
    const char *const grades = scratch_text("out/grades.csv");
    assert_contains(grades, "\n\"'=cmd|'/c calc'!A1;'@x\",0,20,");
    assert_contains(grades, "\n\"\"\"><script>&]]>?[2J? ,\",0,20,'+1,");
    assert_lacks(scratch_text("out/report.html"), "<script>");
    assert_contains(shell("xmllint --xpath 'string(//testsuite[2]/@name)' %s",
                          in_scratch("out/junit.xml").chars)
                        .output,
                    "\"><script>&]]>?[2J? ,");
    ck_assert_str_eq(result_of("s1")->who.name, "\"><script>&]]>?[2J? ,");
}

KIT_TEST(a_fault_is_no_zero_and_stays_out_of_the_statistics) {
    stage_student(PLATFORM_NONE, "ada", "", 2000);
    stage_student(PLATFORM_NONE, "bo", "", 500);
    stage_student(PLATFORM_NONE, "cy", "", 200);
    stage_student(PLATFORM_NONE, "di", "", NO_GRADE);
    ck_assert(!report(NULL, ""));
    assert_contains(
        scratch_text("out/grades.csv"),
        "\ndi,,20,,,fault,the disk is full,feedback/s3.txt,,,,,,,,,\n");
    assert_contains(scratch_text("out/students/s3.json"), "\"total\": null");
    assert_contains(scratch_text("out/junit.xml"), "<error message=\"the disk");
    assert_contains(scratch_text("said"), "3 graded: mean 9, median 5, of 20.");
    const char *const page = scratch_text("out/report.html");
    assert_contains(page, "title=\"1 done, 2 failing\"");
    assert_contains(page, ">2<td>00_neighbors<td>Off by &#60;one&#62;.");
    assert_contains(page, "<div>0<i style=\"height:0px\"></i><small>0&");
}

KIT_TEST(the_page_shows_the_code_as_text_with_the_named_line_marked) {
    stage_student(PLATFORM_NONE, "at: 00_neighbors.c:2: x", "", 0);
    scratch_file("out/code/s0/00_neighbors.c", "</pre><script>\na < b\n\xff\n");
    ck_assert(file_copy(STUBS_FOLDER "/04_alive.c",
                        in_scratch("out/code/s0/04_alive.c").chars));
    ck_assert(report(NULL, ""));
    const char *const page = scratch_text("out/report.html");
    assert_contains(page, "<details open><summary>00_neighbors.c</summary><pre>"
                          "  1  &#60;/pre&#62;&#60;script&#62;\n"
                          "<mark>  2  a &#60; b</mark>\n  3  ?\n</pre>");
    assert_lacks(page, "04_alive.c");
}

KIT_TEST(the_page_is_split_by_section) {
    stage_student(PLATFORM_CANVAS, "a", "1", 400);
    stage_student(PLATFORM_CANVAS, "b", "2", 800);
    stage_student(PLATFORM_CANVAS, "c", "3", 2000);
    ck_assert(report(
        "Student,ID,Section,Lab (1)\nA,1,S10,\nB,2,S10,\nC,3,S9,\n", ""));
    const char *const page = scratch_text("out/report.html");
#define CELL "<td class=\"number\">"
    assert_contains(page, "<td>S9" CELL "1" CELL "20" CELL "20\n"
                          "<tr><td>S10" CELL "2" CELL "6" CELL "6\n");
    assert_contains(page, "data-name=\"C\" data-section=\"S9\"");
}

KIT_TEST(namesakes_are_never_added_together_by_a_guess) {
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
