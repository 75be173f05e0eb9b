/* The list of students in report.html, with what page.js needs to filter it. */
#include "grader/report/report.h"

static void put_option(FILE *to, const char *value, const char *words) {
    fprintf(to, "<option value=\"%s\">%s", MARKUP(value), MARKUP(words));
}

/* The ids hold a ':', as no student's slug does. */
static void put_controls(FILE *to, const class_summary *summary) {
    fprintf(to,
            "<div id=\"by:controls\" class=\"controls\" hidden>\n"
            "<input id=\"by:search\" type=\"search\" aria-label=\"Search\" "
            "placeholder=\"Name or id\">\n"
            "<label><input id=\"by:deep\" type=\"checkbox\">also feedback and "
            "code</label>\n"
            "<select id=\"by:section\" aria-label=\"Section\"%s>"
            "<option>All sections",
            summary->section_count > 1 ? "" : " hidden");
    for (size_t i = 0; i < summary->section_count; i++) {
        const char *const name = summary->sections[i].name;
        put_option(to, name, name[0] != '\0' ? name : "No section");
    }
    fputs("</select>\n<select id=\"by:tag\" aria-label=\"Show\">"
          "<option value=\"\">Everyone<option value=\"flagged\">Flagged"
          "<option value=\"late\">Late<option value=\"adjusted\">Adjusted"
          "<option value=\"ungraded\">Not graded",
          to);
    for (size_t i = 0; i < summary->class->blank.length; i++) {
        const char *const stem = summary->class->blank.steps[i].stem;
        put_option(to, stem, STRING("Failing %s", stem));
    }
    fputs(
        "</select>\n<select id=\"by:order\" aria-label=\"Order\">"
        "<option value=\"name\">By name<option value=\"lowest\">Lowest first"
        "<option value=\"highest\">Highest first"
        "<option value=\"latest\">Latest first"
        "<option value=\"section\">By section</select>\n"
        "<span id=\"by:count\" class=\"soft\" role=\"status\"></span></div>\n",
        to);
}

static bool is_flagged(const grade *one) {
    return one->work->files.flags.length > 0 || one->warning.length > 0;
}

static bool is_adjusted(const grade *one) {
    return json_array_size(one->rows) > 0;
}

static void put_opening(FILE *to, const grade *one) {
    const scorecard *const card = &one->work->card;
    fprintf(to, "<details id=\"%s\" data-name=\"%s\" data-section=\"%s",
            one->of->who.slug, MARKUP(one->of->who.name),
            MARKUP(one->of->section));
    fprintf(to, "\" data-total=\"%ld\" data-days=\"%ld\" data-tags=\"%s%s%s%s",
            one->is_graded ? one->total : -1,
            one->late.days + (one->late.mark == LATE_YES),
            is_flagged(one) ? " flagged" : "",
            one->late.mark == LATE_YES ? " late" : "",
            is_adjusted(one) ? " adjusted" : "",
            one->is_graded ? "" : " ungraded");
    for (size_t i = 0; i < card->length; i++) {
        if (card->steps[i].code.state == STATE_FAILING) {
            fprintf(to, " %s", card->steps[i].stem);
        }
    }
    fputs("\">", to);
}

static void put_remarks(FILE *to, const grade *one) {
    fprintf(to, "<summary><bdi>%s</bdi>", MARKUP(one->of->who.name));
    fprintf(to, " <span class=\"soft\"><bdi>%s</bdi> <bdi>%s</bdi></span>",
            MARKUP(one->of->who.id), MARKUP(one->of->section));
    if (one->late.days > 0) {
        fprintf(to, " <small>%ld day%s late</small>", one->late.days,
                one->late.days == 1 ? "" : "s");
    } else if (one->late.mark == LATE_YES) {
        fputs(" <small>late</small>", to);
    }
    fputs(is_adjusted(one) ? " <small>adjusted</small>" : "", to);
    if (one->total != one->automatic && is_graded(one->work)) {
        fprintf(to, " <small>automatic %s</small>", POINTS(one->automatic));
    }
    fputs(is_flagged(one) ? " <small class=\"alert\">flagged</small>" : "", to);
}

static void put_student(FILE *to, const grade *one) {
    put_opening(to, one);
    put_remarks(to, one);
    fputs(" <span class=\"number\">", to);
    for (size_t i = 0; i < one->work->card.length; i++) {
        const step_score *const step = &one->work->card.steps[i];
        fprintf(to, "<i class=\"key%s\" title=\"%s\"></i>",
                step->code.state == STATE_DONE      ? " done"
                : step->code.state == STATE_FAILING ? " failing"
                                                    : "",
                step->stem);
    }
    if (one->is_graded) {
        fprintf(to, "<b>%s of %s</b>", POINTS(one->total), POINTS(one->worth));
    } else {
        fputs("<b class=\"alert\">not graded</b>", to);
    }
    text feedback = feedback_of(one);
    fputs("</span></summary><pre>", to);
    put_markup(to, text_string(&feedback));
    fputs("</pre>", to);
    put_listings(to, one->class->out.chars, one->work, "");
    fputs("</details>\n", to);
    text_free(&feedback);
}

void put_students(FILE *to, const class_summary *summary) {
    fputs("<h2>Students</h2>\n", to);
    put_controls(to, summary);
    fputs("<div id=\"by:list\" class=\"students\">\n", to);
    for (grade one = {.class = summary->class}; next_grade(&one);) {
        if (one.of->is_listed) {
            put_student(to, &one);
        }
    }
    fputs("</div>\n", to);
}
