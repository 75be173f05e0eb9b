/* report.html, which needs no other file, and can be read without its scripts.
 * page.js filters its list of students, and marking.js drives the view in which
 * the staff mark. Their ids hold a ':', as no student's slug does. */
#include "grader/report/report.h"

#include <inttypes.h>
#include <unistd.h>

#define PARTS "harness/grader/report"

static void put_controls(FILE *to, const class_summary *summary) {
    const string_list *const sections = &summary->sections;
    fprintf(to,
            "<div id=\"by:controls\" class=\"controls\" hidden>\n"
            "<input id=\"by:search\" type=\"search\" aria-label=\"Search\" "
            "placeholder=\"Name or id\">\n"
            "<label><input id=\"by:deep\" type=\"checkbox\">also feedback and "
            "code</label>\n"
            "<select id=\"by:section\" aria-label=\"Section\"%s>"
            "<option>All sections",
            sections->length > 1 ? "" : " hidden");
    for (size_t i = 0; i < sections->length; i++) {
        const short_string name = markup_of(sections->items[i]);
        fprintf(to, "<option value=\"%s\">%s", name.chars,
                *name.chars ? name.chars : "No section");
    }
    fputs("</select>\n<select id=\"by:tag\" aria-label=\"Show\">"
          "<option value=\"\">Everyone<option value=\"flagged\">Flagged"
          "<option value=\"late\">Late<option value=\"adjusted\">Adjusted"
          "<option value=\"ungraded\">Not graded",
          to);
    for (size_t i = 0; i < summary->class->blank.length; i++) {
        const char *const stem = summary->class->blank.steps[i].stem;
        fprintf(to, "<option value=\"%s\">Failing %s", stem, stem);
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

static void put_opening(FILE *to, const grade *one) {
    const scorecard *const card = &one->work.card;
    const student *const who = &one->of->who;
    const bool is_late = one->late.mark == LATE_YES;
    const bool is_adjusted = json_array_size(one->rows) > 0;
    const bool is_flagged =
        one->work.files.flags.length > 0 || one->warning.length > 0;
    fprintf(to,
            "<details id=\"%s\" data-name=\"%s\" data-section=\"%s\" "
            "data-total=\"%ld\" data-days=\"%ld\" data-tags=\"%s%s%s%s",
            who->slug, MARKUP(who->name), MARKUP(one->of->section),
            one->is_graded ? one->total : -1, one->late.days + is_late,
            is_flagged ? " flagged" : "", is_late ? " late" : "",
            is_adjusted ? " adjusted" : "", one->is_graded ? "" : " ungraded");
    for (size_t i = 0; i < card->length; i++) {
        if (card->steps[i].code.state == STATE_FAILING) {
            fprintf(to, " %s", card->steps[i].stem);
        }
    }
    fprintf(to,
            "\"><summary><bdi>%s</bdi> "
            "<span class=\"soft\"><bdi>%s</bdi> <bdi>%s</bdi></span>",
            MARKUP(who->name), MARKUP(who->id), MARKUP(one->of->section));
    if (one->late.days > 0) {
        fprintf(to, " <small>%ld day%s late</small>", one->late.days,
                one->late.days == 1 ? "" : "s");
    } else if (is_late) {
        fputs(" <small>late</small>", to);
    }
    fputs(is_adjusted ? " <small>adjusted</small>" : "", to);
    if (one->total != one->automatic && is_graded(&one->work)) {
        fprintf(to, " <small>automatic %s</small>", POINTS(one->automatic));
    }
    fputs(is_flagged ? " <small class=\"alert\">flagged</small>" : "", to);
}

static void put_student(FILE *to, const grade *one) {
    put_opening(to, one);
    fputs(" <span class=\"number\">", to);
    for (size_t i = 0; i < one->work.card.length; i++) {
        const step_score *const step = &one->work.card.steps[i];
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
    text feedback = feedback_of(one, false);
    fputs("</span></summary><pre>", to);
    put_markup(to, text_string(&feedback));
    fputs("</pre>", to);
    put_listings(to, one, "");
    fputs("</details>\n", to);
    text_free(&feedback);
}

/* The staff see borrowed lines too, which no feedback has. */
static void put_repair(FILE *to, const step_score *step) {
    const repair *const found = &step->code.repair;
    fprintf(to, "<h3>Repair</h3><pre>%s",
            found->edit_count > 0 ? ""
            : found->extent == REPAIR_NONE
                ? "None was found."
                : "None that keeps most of this code was found.");
    for (size_t i = 0; i < found->edit_count; i++) {
        const shown_edit one = repair_edit(found, i);
        fprintf(to, "%s:%u\n<del>%s</del><ins>%s</ins>",
                MARKUP(repaired_file(found, i, step->stem).chars),
                one.place.number, MARKUP(one.before), MARKUP(one.after));
    }
    fputs("</pre>", to);
}

static void put_step(FILE *to, const grade *one, size_t index) {
    const step_score *const step = &one->work.card.steps[index];
    const adjustment *const mark = setting_of(one, index);
    const points proposed = sum_of_parts(step->earned);
    const points given = mark != NULL ? mark->set : proposed;
    const numeral most = points_numeral(sum_of_parts(step->worth));
    fprintf(to,
            "<article hidden data-student=\"%s\" data-step=\"%s\" "
            "data-work=\"%s\" data-most=\"%s\" data-marked=\"%lld\">\n",
            one->of->who.slug, step->stem, work_id(one, index).chars,
            most.chars, mark != NULL ? (long long)mark->marked : -1);
    fprintf(to,
            "<header><h2><bdi>%s</bdi>, %s</h2><p>Proposed: <b>%s</b> of %s, "
            "as %s. Their own tests earn %s of that.%s%s</p>\n",
            MARKUP(one->of->who.name), step->stem, POINTS(proposed), most.chars,
            is_estimated(step)   ? "a real attempt"
            : needs_marker(step) ? "the code earns nothing"
                                 : "it is judged now",
            POINTS(step->earned[PART_OWN_TESTS]),
            step->rule_cost > 0
                ? STRING(" A broken rule has cost %s.", POINTS(step->rule_cost))
                : "",
            one->steps[index] != given ? " The adjustments add to your mark."
                                       : "");
    fprintf(to,
            "<label>Mark <input name=\"set\" size=\"5\" autocomplete=\"off\" "
            "value=\"%s\"></label><label>Comment <input name=\"comment\" "
            "autocomplete=\"off\" maxlength=\"1000\" value=\"",
            POINTS(given));
    put_markup(to, mark != NULL ? text_string(&mark->comment) : "");
    fputs("\"></label><button>Accept</button></header>\n<div>", to);
    put_listings(to, one, step->stem);
    fputs("</div><div><h3>What fails</h3><pre>", to);
    put_markup(to, step->code.explanation[0] != '\0' ? step->code.explanation
                   : step->code.state == STATE_DONE
                       ? "Nothing."
                       : "It still has a TODO line.");
    fputs("</pre>", to);
    put_repair(to, step);
    fputs("</div></article>\n", to);
}

static void put_marking(FILE *to, const cohort *class) {
    fprintf(
        to,
        "<section id=\"by:view\" hidden><nav><a href=\"#\">Report</a>"
        "<button id=\"by:previous\">Previous</button>"
        "<button id=\"by:next\">Next</button>"
        "<span id=\"by:progress\" role=\"status\"></span>"
        "<button id=\"by:save\">Save marks</button></nav>\n<p class=\"soft\">"
        "Enter accepts and moves on. To overrule, first type a number, Tab and "
        "a comment for the student. Move the saved file into <code>%s</code>, "
        "and run <code>make grade-reports</code> with that OUT.</p>\n",
        MARKUP(LINE(class->out.chars)));
    for (grade one = {.class = class}; next_grade(&one);) {
        for (size_t i = 0; i < one.work.card.length; i++) {
            const adjustment *const row = setting_of(&one, i);
            /* Partners' work is marked once, under its sender. */
            if (*one.shared_with == '\0' &&
                (row != NULL ? is_mark(row)
                             : needs_marker(&one.work.card.steps[i]))) {
                put_step(to, &one, i);
            }
        }
    }
    fputs("</section>\n", to);
}

static void put_part(FILE *to, const char *name) {
    text contents = {0};
    must_be_able(file_read(name, &contents), "read", name);
    fputs(text_string(&contents), to);
    text_free(&contents);
}

void write_page(const reporter *self, class_summary *summary) {
    /* Only the script that has the nonce may run, and no student can know it.
     */
    uint64_t nonce = 0;
    must_be_able(getentropy(&nonce, sizeof nonce) == 0, "draw", "a nonce");
    draft file;
    FILE *const to = output_open(&file, PATH("%s/report.html", self->out));
    fprintf(to,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" "
            "content=\"default-src 'none'; style-src 'unsafe-inline'; "
            "script-src 'nonce-%016" PRIx64 "'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<title>" COURSE_TITLE ": class report</title>\n<style>\n",
            nonce);
    put_part(to, PARTS "/page.css");
    fputs("</style>\n<h1>" COURSE_TITLE ": class report</h1>\n", to);
    put_summary(to, summary, text_string(&self->attention));
    fputs("<h2>Students</h2>\n", to);
    put_controls(to, summary);
    fputs("<div id=\"by:list\" class=\"students\">\n", to);
    for (grade one = {.class = self->class}; next_grade(&one);) {
        if (one.of->is_listed) {
            put_student(to, &one);
        }
    }
    fputs("</div>\n", to);
    put_marking(to, self->class);
    fprintf(to, "<script nonce=\"%016" PRIx64 "\">\n", nonce);
    put_part(to, PARTS "/page.js");
    put_part(to, PARTS "/marking.js");
    fputs("</script>\n</html>\n", to);
    output_close(&file);
}
