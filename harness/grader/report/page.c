/* report.html, which needs no other file and runs no script. */
#include "base/markup.h"
#include "grader/report/summary.h"

#include <errno.h>
#include <string.h>

#define STYLE_FILE "harness/grader/report/page.css"

enum { MISTAKES_SHOWN = 12, TALLEST_BAND_PIXELS = 130 };

static double percent(size_t part, size_t whole) {
    return whole == 0 ? 0 : 100.0 * (double)part / (double)whole;
}

static void put_head(FILE *to, const char *style) {
    fprintf(to,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" "
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<title>Game of Life: class report</title>\n<style>\n%s</style>\n"
            "<h1>Game of Life: class report</h1>\n",
            style);
}

static void put_figures(FILE *to, const class_summary *class) {
    fputs("<div class=\"soft\">Sandbox:", to);
    for (size_t i = 0; i < class->sandboxes.length; i++) {
        fputs(i == 0 ? " " : ", ", to);
        put_markup(to, class->sandboxes.items[i]);
    }
    const numeral worth = points_numeral(class->worth);
    fprintf(to,
            ". This page shows every student's results.</div>\n"
            "<div class=\"figures\"><p><b>%zu</b>graded</p>"
            "<p><b>%s</b>mean, of %s</p><p><b>%s</b>median, of %s</p>"
            "<p%s><b>%zu</b>not graded</p></div>\n",
            class->graded, points_numeral(class->mean).chars, worth.chars,
            points_numeral(class->median).chars, worth.chars,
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
        const double done = percent(step->done, class->graded);
        const points mean =
            class->graded == 0 ? 0 : step->earned / (points) class->graded;
        fprintf(to,
                "<tr><td>%s<td class=\"wide\"><div class=\"bar\" "
                "title=\"%zu done, %zu failing\">"
                "<i class=\"done\" style=\"width:%.1f%%\"></i>"
                "<i class=\"failing\" style=\"width:%.1f%%\"></i></div>"
                "<td class=\"number\">%.0f%%<td class=\"number\">%s of %s\n",
                step->stem, step->done, step->failing, done,
                percent(step->failing, class->graded), done,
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

static void put_student(const result *one, void *context) {
    FILE *const to = context;
    fprintf(to, "<details id=\"%s\"><summary><bdi>", one->who.slug);
    put_markup(to, one->who.name);
    fputs("</bdi> <span class=\"soft\">", to);
    put_markup(to, one->who.id);
    fprintf(
        to, "%s</span>%s<span class=\"number\">", one->who.late ? " late" : "",
        one->files.flags.length > 0 ? " <span class=\"alert\">flagged</span>"
                                    : "");
    for (size_t i = 0; i < one->card.length; i++) {
        const step_score *const step = &one->card.steps[i];
        fprintf(to, "<i class=\"key%s\" title=\"%s\"></i>",
                step->code.state == STATE_DONE      ? " done"
                : step->code.state == STATE_FAILING ? " failing"
                                                    : "",
                step->stem);
    }
    if (is_graded(one)) {
        fprintf(to, "<b>%s of %s</b>",
                points_numeral(total_earned(&one->card)).chars,
                points_numeral(total_worth(&one->card)).chars);
    } else {
        fputs("<b class=\"alert\">not graded</b>", to);
    }
    text feedback = {0};
    add_feedback(&feedback, one);
    fputs("</span></summary><pre>", to);
    put_markup(to, text_string(&feedback));
    fputs("</pre></details>\n", to);
    text_free(&feedback);
}

bool write_page(FILE *to, const void *context, text *error) {
    const class_summary *const class = context;
    text style = {0};
    if (!file_read(STYLE_FILE, &style)) {
        text_addf(error, "Cannot read %s: %s.", STYLE_FILE, strerror(errno));
        return false;
    }
    put_head(to, text_string(&style));
    text_free(&style);
    put_figures(to, class);
    put_distribution(to, class);
    put_steps(to, class);
    put_mistakes(to, class);
    fputs("<h2>Students</h2>\n", to);
    const bool ok = each_result(class->run, put_student, to, error);
    fputs("</html>\n", to);
    return ok;
}
