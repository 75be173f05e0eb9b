/* The marking view of report.html: the steps that need a person's eye. */
#include "grader/report/report.h"

/* The staff see borrowed lines too, which no feedback has. */
static void put_repair(FILE *to, const step_score *step) {
    const repair *const found = &step->code.repair;
    fprintf(to, "<h3>Repair</h3><pre>%s",
            found->edit_count == 0 ? "None was found." : "");
    for (size_t i = 0; i < found->edit_count; i++) {
        const shown_edit one = repair_edit(found, i);
        fprintf(to, "%s:%u\n",
                MARKUP(repaired_file(found, i, step->stem).chars),
                one.place.number);
        fprintf(to, "<del>%s</del><ins>%s</ins>", MARKUP(one.before),
                MARKUP(one.after));
    }
    fputs("</pre>", to);
}

static void put_step(FILE *to, const grade *one, size_t index) {
    const step_score *const step = &one->work->card.steps[index];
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
    put_listings(to, one->class->out.chars, one->work, step->stem);
    fputs("</div><div><h3>What fails</h3><pre>", to);
    put_markup(to, step->code.explanation[0] != '\0' ? step->code.explanation
                   : step->code.state == STATE_DONE
                       ? "Nothing."
                       : "It still has a TODO line.");
    fputs("</pre>", to);
    put_repair(to, step);
    fputs("</div></article>\n", to);
}

void put_marking(FILE *to, const cohort *class) {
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
        for (size_t i = 0; i < one.work->card.length; i++) {
            const adjustment *const row = setting_of(&one, i);
            /* Partners' work is marked once, under its sender. */
            if (*one.shared_with == '\0' &&
                (row != NULL ? is_mark(row)
                             : needs_marker(&one.work->card.steps[i]))) {
                put_step(to, &one, i);
            }
        }
    }
    fputs("</section>\n", to);
}
