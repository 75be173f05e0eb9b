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

static void put_figures(FILE *to, const class_summary *class) {
    fputs("<div class=\"soft\">Sandbox:", to);
    for (size_t i = 0; i < class->sandboxes.length; i++) {
        fprintf(to, "%s %s", i == 0 ? "" : ",",
                markup_of(class->sandboxes.items[i]).chars);
    }
    const numeral worth = points_numeral(class->worth);
    fprintf(to,
            ". This page shows every student's results.</div>\n"
            "<div class=\"figures\"><p><b>%zu</b>graded</p>"
            "<p><b>%s</b>mean, of %s</p><p><b>%s</b>median, of %s</p>"
            "<p%s><b>%zu</b>not graded</p></div>\n",
            class->whole.students, points_numeral(class->whole.mean).chars,
            worth.chars, points_numeral(class->whole.median).chars, worth.chars,
            class->faults > 0 ? " class=\"alert\"" : "", class->faults);
    if (class->attention.length > 0) {
        fputs("<h2>Needs a look</h2>\n<pre class=\"attention\">", to);
        put_markup(to, class->attention.chars);
        fputs("</pre>\n", to);
    }
}

static void put_distribution(FILE *to, const class_summary *class) {
    size_t tallest = 1;
    for (size_t i = 0; i < SCORE_BANDS; i++) {
        tallest = class->bands[i] > tallest ? class->bands[i] : tallest;
    }
    fputs("<h2>Score distribution <span class=\"soft\">students, by per cent "
          "of the points</span></h2>\n<div class=\"bands\">\n",
          to);
    for (size_t i = 0; i < SCORE_BANDS; i++) {
        const size_t width = 100 / SCORE_BANDS;
        fprintf(to,
                "<div>%zu<i style=\"height:%zupx\"></i>"
                "<small>%zu&ndash;<wbr>%zu</small></div>\n",
                class->bands[i],
                TALLEST_BAND_PIXELS * class->bands[i] / tallest, width * i,
                width * (i + 1) - (i + 1 < SCORE_BANDS));
    }
    fputs("</div>\n", to);
}

static void put_steps(FILE *to, const class_summary *class) {
    fputs("<h2>Pass rate per step</h2>\n<table>\n<tr><th>Step"
          "<th><i class=\"key done\"></i>done <i class=\"key failing\"></i>"
          "failing <i class=\"key\"></i>to do<th class=\"number\">Done"
          "<th class=\"number\">Mean points\n",
          to);
    for (size_t i = 0; i < class->step_count; i++) {
        const step_summary *const step = &class->steps[i];
        const double done = percent(step->done, class->whole.students);
        const points mean = class->whole.students == 0
                                ? 0
                                : step->earned / (points) class->whole.students;
        fprintf(to,
                "<tr><td>%s<td class=\"wide\"><div class=\"bar\" "
                "title=\"%zu done, %zu failing\">"
                "<i class=\"done\" style=\"width:%.1f%%\"></i>"
                "<i class=\"failing\" style=\"width:%.1f%%\"></i></div>"
                "<td class=\"number\">%.0f%%<td class=\"number\">%s of %s\n",
                step->stem, step->done, step->failing, done,
                percent(step->failing, class->whole.students), done,
                points_numeral(mean).chars, points_numeral(step->worth).chars);
    }
    fputs("</table>\n", to);
}

static void put_mistakes(FILE *to, const class_summary *class) {
    fputs("<h2>Commonest mistakes</h2>\n", to);
    if (class->mistake_count == 0) {
        fputs("<p>No step that was begun is failing.</p>\n", to);
        return;
    }
    fputs("<table>\n<tr><th class=\"number\">Students<th>Step<th>Mistake\n",
          to);
    for (size_t i = 0; i < class->mistake_count && i < MISTAKES_SHOWN; i++) {
        const common_mistake *const mistake = &class->mistakes[i];
        fprintf(to, "<tr><td class=\"number\">%zu<td>%s<td>", mistake->students,
                class->steps[mistake->step].stem);
        put_markup(to, mistake->words);
        fputs("\n", to);
    }
    fputs("</table>\n", to);
}

static void put_sections(FILE *to, const class_summary *class) {
    if (class->section_count < 2) {
        return;
    }
    fputs("<h2>Sections</h2>\n<div class=\"long\"><table>\n<tr><th>Section"
          "<th class=\"number\">Graded<th class=\"number\">Mean"
          "<th class=\"number\">Median\n",
          to);
    for (size_t i = 0; i < class->section_count; i++) {
        const group_summary *const section = &class->sections[i];
        fputs("<tr><td>", to);
        put_markup(to, section->name[0] != '\0' ? section->name : "No section");
        fprintf(to,
                "<td class=\"number\">%zu<td class=\"number\">%s"
                "<td class=\"number\">%s\n",
                section->students, points_numeral(section->mean).chars,
                points_numeral(section->median).chars);
    }
    fputs("</table></div>\n", to);
}

bool write_page(FILE *to, const void *context, text *error) {
    const class_summary *const class = context;
    text style = {0};
    text script = {0};
    uint64_t nonce = 0;
    bool ok = file_read(PARTS "/page.css", &style) &&
              file_read(PARTS "/page.js", &script) &&
              getentropy(&nonce, sizeof nonce) == 0;
    if (ok) {
        put_head(to, text_string(&style), nonce);
        put_figures(to, class);
        put_distribution(to, class);
        put_steps(to, class);
        put_mistakes(to, class);
        put_sections(to, class);
        ok = put_students(to, class, error);
        fprintf(to, "<script nonce=\"%016" PRIx64 "\">\n%s</script>\n</html>\n",
                nonce, text_string(&script));
    } else {
        text_addf(error, "Cannot make the page from " PARTS ": %s.",
                  strerror(errno));
    }
    text_free(&script);
    text_free(&style);
    return ok;
}
