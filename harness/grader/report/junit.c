/* junit.xml: a suite for each student, and a case for each step. */
#include "grader/report/summary.h"

#include "base/markup.h"
#include "score/feedback.h"

static bool lost_points(const step_score *step) {
    return was_judged(step) &&
           sum_of_parts(step->earned) < sum_of_parts(step->worth);
}

static void put_case(FILE *to, const result *one, const step_score *step) {
    fprintf(to, "    <testcase classname=\"life.%s\" name=\"%s\">",
            one->who.slug, step->stem);
    if (!was_judged(step)) {
        fputs("<error message=\"", to);
        put_markup(to, one->fault);
        fputs("\"/>", to);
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

static void put_suite(const result *one, void *context) {
    FILE *const to = context;
    size_t failures = 0;
    size_t errors = 0;
    for (size_t i = 0; i < one->card.length; i++) {
        failures += lost_points(&one->card.steps[i]);
        errors += !was_judged(&one->card.steps[i]);
    }
    fputs("  <testsuite name=\"", to);
    put_markup(to, one->who.name);
    fprintf(to, "\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
            one->card.length, failures, errors);
    for (size_t i = 0; i < one->card.length; i++) {
        put_case(to, one, &one->card.steps[i]);
    }
    fputs("  </testsuite>\n", to);
}

bool write_junit(FILE *to, const void *context, text *error) {
    const class_summary *const class = context;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", to);
    const bool ok = each_result(class->run, put_suite, to, error);
    fputs("</testsuites>\n", to);
    return ok;
}
