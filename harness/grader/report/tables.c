/* grades.csv, where no grade is an empty cell and never 0; and junit.xml, with
 * a suite for each student and a case for each step. */
#include "grader/report/report.h"

static void put_status(FILE *to, const grade *one) {
    const flag_list *const flags = &one->work.files.flags;
    text notes = {0};
    text_add_item(&notes, " | ", one->work.fault);
    for (size_t i = 0; i < flags->length; i++) {
        text_add_item(&notes, " | ", flags->items[i].words);
    }
    text_add_item(&notes, " | ", text_string(&one->warning));
    put_next(to, !one->is_graded    ? "fault"
                 : notes.length > 0 ? "flagged"
                                    : "ok");
    put_next(to, text_string(&notes));
    text_free(&notes);
}

static void put_grade(FILE *to, const grade *one) {
    static const char *const marks[] = {
        [LATE_UNKNOWN] = "", [LATE_NO] = "no", [LATE_YES] = "yes"};
    const student *const who = &one->of->who;
    const lateness *const late = &one->late;
    const date_words submitted =
        date_on_clock(late->submitted, one->class->policy.zone);
    put_field(to, who->name);
    put_points(to, one->is_graded, one->total);
    put_points(to, true, one->worth);
    put_next(to, who->id);
    put_next(to, marks[late->mark]);
    put_status(to, one);
    fprintf(to, ",feedback/%s.txt", who->slug);
    for (size_t i = 0; i < one->work.card.length; i++) {
        put_points(to, was_judged(&one->work.card.steps[i]), one->steps[i]);
    }
    put_points(to, is_graded(&one->work), one->automatic);
    put_points(to, is_graded(&one->work), one->adjustment);
    put_points(to, is_graded(&one->work), one->penalty);
    put_points(to, has_days(late), late->days * ONE_POINT);
    put_next(to, late->submitted == 0 ? "" : submitted.chars);
    put_next(to, one->of->section);
    put_next(to, one->shared_with);
    put_next(to, text_string(&one->comments));
    fputs("\n", to);
}

static void put_suite(FILE *to, const grade *one) {
    const scorecard *const card = &one->work.card;
    text cases = {0};
    size_t failures = 0;
    size_t errors = 0;
    for (size_t i = 0; i < card->length; i++) {
        const step_score *const step = &card->steps[i];
        const points earned = sum_of_parts(step->earned);
        const points worth = sum_of_parts(step->worth);
        text_addf(&cases,
                  "    <testcase classname=\"" COURSE_NAME ".%s\" name=\"%s\">",
                  one->of->who.slug, step->stem);
        if (!was_judged(step)) {
            errors++;
            text_addf(&cases, "<error message=\"%s\"/>",
                      MARKUP(one->work.fault));
        } else if (earned < worth) {
            failures++;
            text feedback = {0};
            add_step_feedback(&feedback, step);
            text_addf(&cases, "<failure message=\"%s of %s points\">",
                      POINTS(earned), POINTS(worth));
            text_add_markup(&cases, text_string(&feedback));
            text_add(&cases, "</failure>");
            text_free(&feedback);
        }
        text_add(&cases, "</testcase>\n");
    }
    fprintf(to,
            "  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" "
            "errors=\"%zu\">\n%s  </testsuite>\n",
            MARKUP(one->of->who.name), card->length, failures, errors,
            text_string(&cases));
    text_free(&cases);
}

void write_tables(const cohort *class) {
    draft grades_file;
    draft junit_file;
    FILE *const grades =
        output_open(&grades_file, PATH("%s/grades.csv", class->out.chars));
    FILE *const junit =
        output_open(&junit_file, PATH("%s/junit.xml", class->out.chars));
    fputs("student,total,max,id,late,status,notes,feedback", grades);
    for (size_t i = 0; i < class->blank.length; i++) {
        put_next(grades, class->blank.steps[i].stem);
    }
    fputs(",automatic,adjustment,penalty,days_late,submitted,section,"
          "shared_with,comment\n",
          grades);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", junit);
    for (grade one = {.class = class}; next_grade(&one);) {
        if (one.of->is_listed) {
            put_grade(grades, &one);
            put_suite(junit, &one);
        }
    }
    fputs("</testsuites>\n", junit);
    output_close(&grades_file);
    output_close(&junit_file);
}
