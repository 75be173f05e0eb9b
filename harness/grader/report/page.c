/* report.html, which needs no other file, and can be read without its script.
 */
#include "grader/report/report.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define PARTS "harness/grader/report"

enum { MISTAKES_SHOWN = 12, TALLEST_BAND_PIXELS = 130 };

static double percent(size_t part, size_t whole) {
    return whole == 0 ? 0 : 100.0 * (double)part / (double)whole;
}

/* Only the script that has the nonce may run, and no student can know that. */
static void put_head(FILE *to, const char *style, uint64_t nonce) {
    fprintf(to,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" "
            "content=\"default-src 'none'; style-src 'unsafe-inline'; "
            "script-src 'nonce-%016" PRIx64 "'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<title>" COURSE_TITLE
            ": class report</title>\n<style>\n%s</style>\n"
            "<h1>" COURSE_TITLE ": class report</h1>\n",
            nonce, style);
}

static void put_figures(FILE *to, const class_summary *summary) {
    fputs("<div class=\"soft\">Sandbox:", to);
    for (size_t i = 0; i < summary->sandboxes.length; i++) {
        fprintf(to, "%s %s", i == 0 ? "" : ",",
                MARKUP(summary->sandboxes.items[i]));
    }
    const numeral worth = points_numeral(total_worth(&summary->class->blank));
    fprintf(to,
            ". This page shows every student's results.</div>\n"
            "<div class=\"figures\"><p><b>%zu</b>graded</p>"
            "<p><b>%s</b>mean, of %s</p><p><b>%s</b>median, of %s</p>"
            "<p%s><b>%zu</b>not graded</p></div>\n"
            "<p><a id=\"by:marking\" href=\"#to:mark\" hidden></a></p>\n",
            summary->whole.students, POINTS(summary->whole.mean), worth.chars,
            POINTS(summary->whole.median), worth.chars,
            summary->faults > 0 ? " class=\"alert\"" : "", summary->faults);
    if (summary->attention.length > 0) {
        fputs("<h2>Needs a look</h2>\n<pre class=\"attention\">", to);
        put_markup(to, summary->attention.chars);
        fputs("</pre>\n", to);
    }
}

static void put_distribution(FILE *to, const class_summary *summary) {
    size_t tallest = 1;
    for (size_t i = 0; i < SCORE_BANDS; i++) {
        tallest = summary->bands[i] > tallest ? summary->bands[i] : tallest;
    }
    fputs("<h2>Score distribution <span class=\"soft\">students, by per cent "
          "of the points</span></h2>\n<div class=\"bands\">\n",
          to);
    for (size_t i = 0; i < SCORE_BANDS; i++) {
        const size_t width = 100 / SCORE_BANDS;
        fprintf(to,
                "<div>%zu<i style=\"height:%zupx\"></i>"
                "<small>%zu&ndash;<wbr>%zu</small></div>\n",
                summary->bands[i],
                TALLEST_BAND_PIXELS * summary->bands[i] / tallest, width * i,
                width * (i + 1) - (i + 1 < SCORE_BANDS));
    }
    fputs("</div>\n", to);
}

static void put_steps(FILE *to, const class_summary *summary) {
    const scorecard *const steps = &summary->class->blank;
    fputs("<h2>Pass rate per step</h2>\n<table>\n<tr><th>Step"
          "<th><i class=\"key done\"></i>done <i class=\"key failing\"></i>"
          "failing <i class=\"key\"></i>to do<th class=\"number\">Done"
          "<th class=\"number\">Mean points\n",
          to);
    for (size_t i = 0; i < steps->length; i++) {
        const step_summary *const step = &summary->steps[i];
        const double done = percent(step->done, summary->whole.students);
        const points mean =
            summary->whole.students == 0
                ? 0
                : step->earned / (points)summary->whole.students;
        fprintf(to,
                "<tr><td>%s<td class=\"wide\"><div class=\"bar\" "
                "title=\"%zu done, %zu failing\">"
                "<i class=\"done\" style=\"width:%.1f%%\"></i>"
                "<i class=\"failing\" style=\"width:%.1f%%\"></i></div>"
                "<td class=\"number\">%.0f%%<td class=\"number\">%s of %s\n",
                steps->steps[i].stem, step->done, step->failing, done,
                percent(step->failing, summary->whole.students), done,
                POINTS(mean), POINTS(sum_of_parts(steps->steps[i].worth)));
    }
    fputs("</table>\n", to);
}

static void put_mistakes(FILE *to, const class_summary *summary) {
    fputs("<h2>Commonest mistakes</h2>\n", to);
    if (summary->mistake_count == 0) {
        fputs("<p>No step that was begun is failing.</p>\n", to);
        return;
    }
    fputs("<table>\n<tr><th class=\"number\">Students<th>Step<th>Mistake\n",
          to);
    for (size_t i = 0; i < summary->mistake_count && i < MISTAKES_SHOWN; i++) {
        const common_mistake *const mistake = &summary->mistakes[i];
        fprintf(to, "<tr><td class=\"number\">%zu<td>%s<td>%s\n",
                mistake->students,
                summary->class->blank.steps[mistake->step].stem,
                MARKUP(mistake->words));
    }
    fputs("</table>\n", to);
}

static void put_sections(FILE *to, const class_summary *summary) {
    if (summary->section_count < 2) {
        return;
    }
    fputs("<h2>Sections</h2>\n<div class=\"long\"><table>\n<tr><th>Section"
          "<th class=\"number\">Graded<th class=\"number\">Mean"
          "<th class=\"number\">Median\n",
          to);
    for (size_t i = 0; i < summary->section_count; i++) {
        const group_summary *const section = &summary->sections[i];
        fprintf(to,
                "<tr><td>%s<td class=\"number\">%zu<td class=\"number\">%s"
                "<td class=\"number\">%s\n",
                MARKUP(*section->name ? section->name : "No section"),
                section->students, POINTS(section->mean),
                POINTS(section->median));
    }
    fputs("</table></div>\n", to);
}

void write_page(const class_summary *summary) {
    text style = {0};
    text script = {0};
    uint64_t nonce = 0;
    if (!file_read(PARTS "/page.css", &style) ||
        !file_read(PARTS "/page.js", &script) ||
        !file_read(PARTS "/marking.js", &script) ||
        getentropy(&nonce, sizeof nonce) != 0) {
        die("Cannot make the page from " PARTS ": %s.", strerror(errno));
    }
    draft file;
    FILE *const to =
        output_open(&file, PATH("%s/report.html", summary->class->out.chars));
    put_head(to, text_string(&style), nonce);
    put_figures(to, summary);
    put_distribution(to, summary);
    put_steps(to, summary);
    put_mistakes(to, summary);
    put_sections(to, summary);
    put_students(to, summary);
    put_marking(to, summary->class);
    fprintf(to, "<script nonce=\"%016" PRIx64 "\">\n%s</script>\n</html>\n",
            nonce, text_string(&script));
    output_close(&file);
    text_free(&script);
    text_free(&style);
}
