/* junit.xml: a suite for each student, and a case for each step. */
#include "grader/report/report.h"

static bool lost_points(const step_score *step) {
    return was_judged(step) &&
           sum_of_parts(step->earned) < sum_of_parts(step->worth);
}

static void put_case(FILE *to, const grade *one, const step_score *step) {
    fprintf(to, "    <testcase classname=\"" COURSE_NAME ".%s\" name=\"%s\">",
            one->of->who.slug, step->stem);
    if (!was_judged(step)) {
        fprintf(to, "<error message=\"%s\"/>",
                markup_of(one->work->fault).chars);
    } else if (lost_points(step)) {
        text feedback = {0};
        add_step_feedback(&feedback, step);
        fprintf(to, "<failure message=\"%s of %s points\">",
                points_numeral(sum_of_parts(step->earned)).chars,
                points_numeral(sum_of_parts(step->worth)).chars);
        put_markup(to, text_string(&feedback));
        fputs("</failure>", to);
        text_free(&feedback);
    }
    fputs("</testcase>\n", to);
}

static void put_suite(const grade *one, void *context) {
    const scorecard *const card = &one->work->card;
    FILE *const to = context;
    size_t failures = 0;
    size_t errors = 0;
    for (size_t i = 0; i < card->length; i++) {
        failures += lost_points(&card->steps[i]);
        errors += !was_judged(&card->steps[i]);
    }
    fprintf(to,
            "  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" "
            "errors=\"%zu\">\n",
            markup_of(one->of->who.name).chars, card->length, failures, errors);
    for (size_t i = 0; i < card->length; i++) {
        put_case(to, one, &card->steps[i]);
    }
    fputs("  </testsuite>\n", to);
}

bool write_junit(FILE *to, const void *context, text *error) {
    const class_summary *const summary = context;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", to);
    const bool ok =
        each_grade(summary->class, LISTED_PEOPLE, put_suite, to, error);
    fputs("</testsuites>\n", to);
    return ok;
}
