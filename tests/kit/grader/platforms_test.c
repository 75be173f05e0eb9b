/* Downloads and gradebooks as each platform writes them, and what goes back. */
#include "kit/grader/staging.h"

#define CASES "tests/kit/grader/cases/"
#define FILE_00 "00_neighbors.c"
#define MOODLE_FILLED "out/moodle-filled.csv"
#define CANVAS_FILLED "out/canvas-filled.csv"

static const char *attention(void) {
    return scratch_text("out/attention.txt");
}

static void report_case(const char *download, const char *book) {
    stage_download(STRING(CASES "%s", download));
    ck_assert_str_eq(
        report_with(NULL, book ? STRING("GRADEBOOK=" CASES "%s", book) : ""),
        "");
}

static const char *entries_of(const char *zip) {
    return shell("unzip -Z1 %s", in_scratch(zip).chars).output;
}

KIT_TEST(a_moodle_team_is_graded_by_its_members_not_its_number) {
    report_case("moodle-groups.zip", "moodle-groups.csv");
    ck_assert_str_eq(columns_of(MOODLE_FILLED, "Grade"), "25 100");
    ck_assert_str_eq(columns_of("out/moodle-grades-only.csv", "Grade"), "100");
    ck_assert_str_eq(grades("student total shared_with"),
                     "Ada Okoye|20|Team Red Ben Sample|5|Team Blue "
                     "Cy Test|20|Team Red");
    ck_assert_str_eq(entries_of("out/moodle-feedback.zip"),
                     "Team Blue_3_assignsubmission_file_/feedback.txt\n"
                     "Team Red_2_assignsubmission_file_/feedback.txt\n");

    ck_assert_str_eq(adjust("student,add\nTeam Red,-2\nCy Test,1\n"), "");
    ck_assert_str_eq(grades("total"), "18 5 19");
}

KIT_TEST(a_teams_number_is_no_ones_in_a_worksheet_without_groups) {
    stage_download(CASES "moodle-groups.zip");
    static const char book[] = "Identifier,Full name,Grade\n"
                               "Participant 2,Ben Sample,\n"
                               "Participant 3,Cy Test,\n";
    ck_assert_str_eq(report_with(book, ""), "");
    ck_assert_str_eq(scratch_text(MOODLE_FILLED), book);
    assert_contains(attention(),
                    "Team Red: 20 points are not in the gradebook");
}

KIT_TEST(moodles_other_names_for_one_student_still_fit) {
    stage_download(
        ARCHIVE("a.zip", "Participant_1_assignsubmission_file/" FILE_00, "1",
                "Team Red-Bo Li_2_assignsubmission_file/" FILE_00, "2",
                "Cy ONeil_3_assignsubmission_file/" FILE_00, "3",
                "Default group_assignsubmission_file/" FILE_00, "4")
            .chars);
    ck_assert_str_eq(report_with("Identifier,Full name,Group,Grade\n"
                                 "Participant 1,,,\nParticipant 2,Bo Li,,\n"
                                 "Participant 3,Cy O'Neil,,\n"
                                 "Participant 4,Di,Default group,\n",
                                 ""),
                     "");
    ck_assert_str_eq(columns_of(MOODLE_FILLED, "Grade"), "1 2 3 4");
    assert_contains(attention(), "cannot reach these, so send them their "
                                 "feedback yourself: Default group\n");
}

KIT_TEST(moodles_worksheet_gives_times_and_extensions) {
    report_case("moodle.zip", "moodle-late.csv");
    ck_assert_str_eq(grades("total late"), "20|no 20|yes 20|no");

    stage_deadline("due = 9 March 2026, 23:59\nlate-per-day = 10%\n");
    ck_assert_str_eq(report_with(NULL, ""), "");
    ck_assert_str_eq(grades("total late days_late"),
                     "20|no|0 14|yes|3 20|no|0");
    ck_assert_str_eq(columns_of(MOODLE_FILLED, "Grade"), "70 100");
    assert_contains(attention(), "Ada Okoye: the gradebook has 95.00");
    assert_contains(columns_of(MOODLE_FILLED, "Feedback\\ comments"),
                    "moved to 2026-03-13 23:59, and you met it.<br>");
}

KIT_TEST(the_order_of_a_worksheets_columns_does_not_matter) {
    stage_deadline("due = 2026-03-09\nlate-per-day = 10%\n");
    stage_download(CASES "moodle-groups.zip");
    ck_assert_str_eq(
        report_with("Grade,identifier,full_name,Group,Online text,Status,"
                    "Last modified (submission)\n"
                    ",Participant 1,Ada,Team Blue,Team Red,"
                    "Submitted - Extension granted until: 10 March 2026,"
                    "11 March 2026 9:00\n",
                    ""),
        "");
    ck_assert_str_eq(columns_of(MOODLE_FILLED, "Grade"), "4.5");
}

KIT_TEST(without_the_worksheet_lateness_is_unknown) {
    stage_deadline("due = 2026-03-09\nlate-per-day = 10%\n");
    report_case("moodle.zip", NULL);
    ck_assert_str_eq(grades("total late days_late"), "20|| 20|| 20||");
    assert_contains(attention(), "Nothing says when 3 of them handed in");
}

KIT_TEST(a_scale_is_refused_by_name) {
    assert_contains(report_with(NULL, "GRADEBOOK=" CASES "moodle-scale.csv"),
                    "graded on a scale");
}

/* The gradebook, the one change that filling it makes, and the names. */
static const char *const canvas_books[][3] = {
    {"canvas-split-names.csv", "s/A,$/A,20/", "Okoye, Ada sampleben"},
    {"canvas-notes.csv", "s/extension,/&20/", "Okoye, Ada Sample, Ben"},
    {"canvas-two-rows.csv", "s/[AB],$/&20/", "Okoye, Ada Sample, Ben"}};

KIT_LOOP_TEST(a_canvas_export_changes_in_its_grades_alone,
              COUNT_OF(canvas_books)) {
    const char *const *const book = canvas_books[_i];
    report_case("canvas.zip", book[0]);
    ck_assert_str_eq(scratch_text(CANVAS_FILLED),
                     shell("sed '%s' " CASES "%s", book[1], book[0]).output);
    ck_assert_str_eq(grades("student"), book[2]);
}

KIT_TEST(canvas_gets_back_the_kind_of_file_that_it_was_sent) {
    ARCHIVE("own.zip", FILE_00, "1");
    ARCHIVE("own.tar.gz", FILE_00, "2");
    stage_download(ARCHIVE("a.zip", "ada_4107_11_own.zip", "@own.zip",
                           "bo_LATE_4108_12_own.tar-1.gz", "@own.tar.gz",
                           "cy_4109_13_a.pdf", "", "cy_4109_14_00_neighbors.c",
                           "3", "di_4110_text.html", "")
                       .chars);
    ck_assert_str_eq(adjust("student,comment\ncy,a */ b\n"), "");
    const shell_result sent = shell(
        "cd %s && unzip -q out/canvas-feedback.zip -d z && cd z && ls && "
        "unzip -p ada* feedback.txt && tar xzOf bo* && cc -E -P cy* && cat cy*",
        scratch_folder());
    assert_status(sent, 0);
    assert_contains(sent.output, "ada_4107_11_own.zip\nbo_LATE_4108_12_own."
                                 "tar-1.gz\ncy_4109_14_" FILE_00 "\nFeedback");
    assert_contains(sent.output, scratch_text("out/feedback/bo_4108.txt"));
    assert_contains(sent.output, "/*\nFeedback for cy\n");
    assert_contains(sent.output, "a *| b");
    assert_contains(attention(), "feedback yourself: di\n");
}

KIT_TEST(canvas_never_gives_a_number_of_days) {
    stage_deadline("due = 2026-03-09\nlate-per-day = 10%\n");
    stage_download(ARCHIVE("a.zip", "ada_4107_1_" FILE_00, "20",
                           "bo_LATE_4108_2_" FILE_00, "20")
                       .chars);
    ck_assert_str_eq(report_with(NULL, ""), "");
    ck_assert_str_eq(grades("total late days_late status"),
                     "20|no||ok 20|yes||flagged");
    assert_contains(attention(), "bo: Canvas marks it LATE, but does not say");
    ck_assert_str_eq(adjust("student,due\nbo,2026-03-11\n"), "");
    ck_assert_str_eq(grades("total late"), "20|no 20|");
    ck_assert_str_eq(adjust("student,submitted\nbo,2026-03-11\n"), "");
    ck_assert_str_eq(grades("total days_late status"), "20||ok 16|2|ok");
}

KIT_TEST(a_grade_that_canvas_has_cut_is_not_cut_again) {
#define BO_HAS "Student,ID,Lab (1)\nBo,4108,"
    stage_deadline("due = 2026-03-09\nlate-per-day = 10%\n");
    stage_download(ARCHIVE("a.zip", "bo_LATE_4108_2_" FILE_00, "20").chars);
    scratch_file("out/adjustments.csv", "student,submitted\n4108,2026-03-10\n");
    ck_assert_str_eq(report_with(BO_HAS, ""), "");
    assert_contains(attention(), "penalty is already off 1 of the grades");
    ck_assert_str_eq(report_with(BO_HAS "15", ""), "");
    ck_assert_str_eq(columns_of(CANVAS_FILLED, "Lab(1)"), "15");
    assert_contains(attention(), "Bo: Canvas seems to take a late penalty too");
}

static const char *fill_blackboard(const char *cell) {
    ck_assert_str_eq(
        report_with(STRING("Username,Lab[20]|1\nao,\"%s\"\n", cell), ""), "");
    return strrchr(scratch_text("out/blackboard-filled.csv"), '\n') - 6;
}

KIT_TEST(blackboards_attempts_that_await_a_grade_get_one) {
    static const char *const awaiting[] = {
        "Needs Grading(7.00)", "Needs Marking",      "needs marking (7)",
        "Needs Grading",       "In Progress(12.00)", "Zu benoten(12,00)"};
    stage_student(PLATFORM_BLACKBOARD, "Ada", "ao", 1200);
    for (size_t i = 0; i < COUNT_OF(awaiting); i++) {
        assert_contains(fill_blackboard(awaiting[i]), ",\"12\"");
    }
    /* Someone has changed our 12 since. */
    assert_contains(fill_blackboard("Needs Marking(9)"), "(9)");
    assert_contains(fill_blackboard("Copied (12)"), "(12)");
}

KIT_TEST(blackboard_is_read_in_any_language_and_filled) {
    stage_deadline("due = 2026-03-09\nlate-per-day = 10%\n");
    stage_download(CASES "blackboard-dutch.zip");
#define BLACKBOARD_HEADER                                                      \
    "Last Name\tFirst Name\tUsername\tTotal [Total Pts: up to 9 Score] |1\t"   \
    "Lab 1 [Total Pts: 50 Score] |409586\tGrading Notes\tNotes Format\t"       \
    "Feedback to Learner\tFeedback Format\n"
    ck_assert_str_eq(report_with(BLACKBOARD_HEADER
                                 "Okoye\tAda\taokoye\t\tNeeds Grading\t\t\t\t\n"
                                 "Sample\tBen\tBSample\t\t\tmine\t\t\t\n",
                                 ""),
                     "");
    ck_assert_str_eq(grades("student id total late"),
                     "Okoye, Ada|aokoye|20|no Sample, Ben|bsample|18|yes");
    const char *const filled = scratch_text("out/blackboard-filled.csv");
    assert_contains(filled,
                    "\n\"Okoye\",\"Ada\",\"aokoye\",\"\",\"50\",\"\",\"\","
                    "\"<pre>Step ");
    assert_contains(filled, "</pre>\",\"SMART_TEXT\"\n\"Sample\",\"Ben\","
                            "\"BSample\",\"\",\"45\",\"mine\",");
}

KIT_TEST(a_receipt_names_the_file_that_blackboard_stored) {
    report_case("blackboard-mangled.zip", NULL);
    ck_assert_str_eq(grades("student total status"), "Ada Okoye|20|ok");
    ck_assert_str_eq(attention(), "");
}

KIT_TEST(a_comment_in_a_receipt_claims_no_file) {
#define SENT "_attempt_2026-03-09-21-04-55.txt"
#define CLAIM "\tOriginal filename: " FILE_00 "\n\tFilename: a81f\n"
    stage_download(ARCHIVE("a.zip", "a81f", "20", "Lab_ada" SENT,
                           "Name: Ada (ada)\nFiles:\n" CLAIM, "Lab_eve" SENT,
                           "Name: Eve (eve)\nComments:\n" CLAIM "\nFiles:\n")
                       .chars);
    ck_assert_str_eq(report_with(NULL, ""), "");
    ck_assert_str_eq(grades("student total"), "Ada|20 Eve|0");
}

KIT_TEST(brightspaces_later_upload_wins_in_any_language) {
    report_case("brightspace-dates.zip", NULL);
    ck_assert_str_eq(grades("student total submitted"),
                     "Ada Okoye|20|2026-03-10 09:10 Ben Sample|20|2026-11-02 "
                     "09:10 Cy Test|20|2026-03-02 09:10 Di Demo|20|2026-05-02 "
                     "09:10 Eve Mock|20|2026-03-09 21:04 Group 1|20|2026-03-10 "
                     "21:04");
    assert_lacks(attention(), "index.html");
    assert_contains(entries_of("out/brightspace-feedback.zip"),
                    "101-3318 - Ada Okoye - 9 mars 2026 21_04/feedback.txt\n");
}

KIT_TEST(uploads_whose_order_cannot_be_told_are_flagged) {
    stage_deadline("due = 2026-03-01\nlate-per-day = 10%\n");
    stage_download(ARCHIVE("a.zip",
                           "101-3 - Ada - 9 maaliskuuta 2026 21_04/" FILE_00,
                           "7", "101-3 - Ada - 03-04-2026 2104/" FILE_00, "7.0")
                       .chars);
    ck_assert_str_eq(report_with(NULL, ""), "");
    ck_assert_str_eq(grades("total late status"), "7||flagged");
    assert_contains(attention(), "which came later cannot be told");
    assert_lacks(attention(), "earlier");
}

KIT_TEST(brightspace_is_filled_by_name_number_or_group_but_not_for_namesakes) {
#define ON " - Mar 9, 2026 904 PM/" FILE_00
    stage_download(ARCHIVE("a.zip", "1-3 - Ada Okoye" ON, "1", "2-3 - Bo Li" ON,
                           "2", "3-3 - N0000003 - Bo Li" ON, "3",
                           "4-3 - Group 1 - Cy Test" ON, "4")
                       .chars);
    ck_assert_str_eq(
        report_with("OrgDefinedId,Username,Last Name,First Name,Teams,"
                    "Lab Points Grade <Numeric MaxPoints:40 Weight:5>,"
                    "End-of-Line Indicator\n"
                    "#N0000001,#ao,Okoye,Ada,,,#\n#N0000002,#b1,Li,Bo,,,#\n"
                    "#N0000003,#b2,Li,Bo,,,#\n#N4,#ct,Test,Cy,Group 1,,#\n"
                    "#N5,#dd,Demo,Di,Group 1,,#\n",
                    "COLUMN=lab"),
        "");
    ck_assert_str_eq(scratch_text("out/brightspace-filled.csv"),
                     "OrgDefinedId,Username,Lab Points Grade <Numeric "
                     "MaxPoints:40 Weight:5>,End-of-Line Indicator\n"
                     "#N0000001,#ao,2,#\n#N0000002,#b1,,#\n#N0000003,#b2,6,#\n"
                     "#N4,#ct,8,#\n#N5,#dd,8,#\n");
    assert_contains(attention(),
                    "Bo Li (2): 2 points are not in the gradebook");
}

KIT_TEST(a_copy_loses_a_prefix_does_no_harm_and_a_header_comes_along) {
    report_case("stray-files.zip", NULL);
    ck_assert_str_eq(grades("student total"),
                     "backup|20 header|20 prefixed|20");
    ck_assert_str_eq(scratch_text("out/code/header/helpers.h"),
                     "#define EIGHT 8\n");
    assert_lacks(attention(), "header:");
}
