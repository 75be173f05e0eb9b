/* Moodle's worksheet in any language: the deadlines in it, and what goes back.
 */
#include "kit/grader/staging.h"

#define FILLED "out/moodle-filled.csv"
#define GERMAN "COLUMN=Bewertung"
#define BENS_DUE "Freitag, 12. Februar 2027, 23:59"
#define BENS_EXTENSION "Erweiterung der Abgabe möglich bis: " BENS_DUE
#define UNREAD "may have an extension"

/* Ben hands in three days after the rubric's deadline. */
static void stage_class(void) {
    stage_deadline("due = 2027-02-05 23:59\ntime-zone = Europe/Berlin\n"
                   "late-per-day = 10%\n");
    stage_student(PLATFORM_MOODLE, "Ada Okoye", "5101", 2000);
    stage_student(PLATFORM_MOODLE, "Ben Sample", "5102", 2000);
}

/* Reports with a sheet of cases/, as a script for sed has changed it. */
static void report_edited(const char *name, const char *script) {
    const char *const book =
        shell("sed -E '%s' tests/kit/grader/cases/moodle-%s.csv", script, name)
            .output;
    ck_assert_str_eq(report_with(book, ends_with(name, "german") ? GERMAN : ""),
                     "");
}

static const struct {
    const char *sheet, *script, *bens, *said;
} deadlines[] = {
    {"override-english", "", "20|0", NULL},
    {"override-german", "", "20|0", NULL},
    {"anonymous-german", "", "20|0", NULL},
    {"later-for-all", "", "14|3",
     "differ: the worksheet has 2027-02-09 23:59 for most, and the rubric "
     "2027-02-05 23:59"},
    {"later-for-all", "/5103/d", "14|3", "differ"},
    {"later-for-all", "s/Friday, 12/7/", "14|3", "differ"},
    /* Most have the override. */
    {"override-english", "/5103/s/5 Feb/12 Feb/", "20|0", NULL},
    {"override-german", "s/" BENS_DUE "/6.2.2027 23:59/", "16|2", NULL},
    {"override-german", "1s/Status/Statut/; s/Februar/février/g", "20|0", NULL},
    /* No names; more fields; a group and a marking workflow. */
    {"override-german", "1s/Status/Stand/; s/,[^,]*,[^,]*//", "20|0", NULL},
    {"override-german", "1s/Status/A,B,C/; s/org,/org,,030 12 34,/", "20|0",
     NULL},
    {"override-german",
     "1s/Bewertung,Bestwertung/G,&,W/; s/,\"100,00\"/Mo 10:00-12:00,&,Frei/",
     "20|0", NULL},
    {"anonymous-german", "1s/Status/Estado/; s/ bis: / até /", "20|0", NULL},
    {"anonymous-german", "s/" BENS_EXTENSION "/2 Tage 20 Stunden zu spät/",
     "14|3", NULL},
    {"override-german", "s/" BENS_DUE "/12 lutego 2027, 23:59/", "20|", UNREAD},
    {"override-german", "s/" BENS_DUE "/12\\/02\\/27/", "20|", UNREAD},
    {"override-english", "s/Friday, 12[^\"]*/soon/", "20|", UNREAD},
    {"anonymous-german", "s/" BENS_DUE "/Freitag/", "20|", UNREAD},
    {"anonymous-german",
     "s/" BENS_EXTENSION "/延期到：2027年2月12日 星期五 23:59/", "20|", UNREAD},
};

KIT_LOOP_TEST(a_deadline_moves_for_its_own_student_alone, COUNT_OF(deadlines)) {
    stage_class();
    report_edited(deadlines[_i].sheet, deadlines[_i].script);
    ck_assert_str_eq(grades("total days_late"),
                     STRING("20|0 %s", deadlines[_i].bens));
    const char *const attention = scratch_text("out/attention.txt");
    if (deadlines[_i].said != NULL) {
        assert_contains(attention, deadlines[_i].said);
    } else {
        assert_lacks(attention, "deadline");
    }
    if (starts_with(deadlines[_i].bens, "14")) {
        assert_lacks(scratch_text("out/feedback/s1.txt"), "moved");
    }
}

KIT_TEST(only_a_due_settles_an_extension_that_cannot_be_read) {
    stage_class();
    report_edited("anonymous-german", "s/" BENS_DUE "/bald/");
    ck_assert_str_eq(adjust("student,submitted\n5102,2027-02-09 8:00\n"), "");
    ck_assert_str_eq(grades("total"), "20 20");
    ck_assert_str_eq(adjust("student,due\n5102,2027-02-07\n"), "");
    ck_assert_str_eq(grades("total"), "20 18");
}

KIT_TEST(a_translated_sheet_goes_back_as_moodle_can_import_it) {
    stage_class();
    report_edited(
        "override-german",
        "/5101/s/,Ja,/,Nein,/; s/,-,$/,\"Di., 2. März 2027, 8:05\",/; "
        "s/$/,Notiz,/; $a Ende");
    ck_assert_str_eq(
        columns_of(FILLED, "ID Bewertung Zuletztgeändert(Bewertung)"),
        "Teilnehmer/in5102|100|2027-03-02 08:05");
    assert_contains(columns_of(FILLED, "FeedbackalsKommentar"), "you met it");
    assert_contains(scratch_text("out/attention.txt"), "their grade is locked");
    report_edited("override-german", "s/,-,$/,2 marca 2027 8:05,/");
    assert_contains(scratch_text("out/attention.txt"), "allow updating");
}

KIT_TEST(our_comment_is_known_again_after_moodle_has_flattened_it) {
    stage_student(PLATFORM_MOODLE, "Ada", "1", 1000);
    scratch_file("out/adjustments.csv",
                 "student,comment\nAda,it's &pair; where a<b or b>c\n");
    ck_assert_str_eq(report_with("Identifier,Grade,Feedback comments\n"
                                 "Participant 1,,\n",
                                 ""),
                     "");
    const char *const exported =
        shell(
            "sed 's/<[a-z/]*>//g; s/&#60;/</g; s/&#62;/>/g; s/&#38;/\\&/g' %s",
            in_scratch(FILLED).chars)
            .output;
    assert_contains(exported, "it&#39;s &pair; where a<b");
    scratch_file("out/adjustments.csv", "student,set\nAda,12\n");
    ck_assert_str_eq(report_with(exported, ""), "");
    assert_contains(scratch_text(FILLED), "Total: 12 of 20");
}

KIT_TEST(no_comment_but_ours_goes_back) {
    stage_class();
    report_edited("override-english", "/510[13]/s/$/See the link/");
    ck_assert_str_eq(columns_of(FILLED, "Fullname"), "Ben Sample");
    ck_assert_str_eq(columns_of("out/moodle-grades-only.csv", "Fullname Grade"),
                     "Ada Okoye|100");
    assert_lacks(scratch_text("out/moodle-grades-only.csv"), "comments");
    report_edited("override-english", "/5101/s/,100.00/95&/");
    ck_assert_str_eq(columns_of(FILLED, "Fullname"), "Ben Sample");
    ck_assert(!file_exists(in_scratch("out/moodle-grades-only.csv").chars));
}
