#include "grader/report/report.h"

#include <string.h>

static short_string total_in_words(bool is_graded, points earned,
                                   points worth) {
    return is_graded ? string_of("%s of %s", POINTS(earned), POINTS(worth))
                     : string_of("no grade");
}

/* In points, or as a share. */
static bool is_lowered(const grade *one) {
    const stored_total before = one->reported;
    return before.is_graded &&
           (!one->is_graded || one->total < before.earned ||
            one->total * before.worth < before.earned * one->worth);
}

static void add_cause(text *to, bool holds, const char *cause, points before,
                      points now) {
    if (holds) {
        text_addf(to, "%s%s from %s to %s", to->length > 0 ? ", and " : "",
                  cause, POINTS(before), POINTS(now));
    }
}

static short_string cause_of(const grade *one) {
    const stored_total before = one->reported;
    if (!one->is_graded) {
        return string_of("the grader failed");
    }
    const points adjusted = before.earned + before.penalty - before.automatic;
    const bool is_other_work =
        before.contents != 0 && before.contents != one->work.files.contents;
    text causes = {0};
    add_cause(&causes, one->worth != before.worth, "the rubric's points went",
              before.worth, one->worth);
    add_cause(&causes, one->automatic < before.automatic,
              is_other_work && one->shared_with[0] != '\0'
                  ? "their partner's work takes the score"
              : is_other_work ? "other files count now, which take the score"
              : one->worth != before.worth
                  ? "the score"
                  : "a change of tests, rubric, seed or kit takes the score",
              before.automatic, one->automatic);
    add_cause(&causes, one->penalty > before.penalty, "the late penalty went",
              before.penalty, one->penalty);
    add_cause(&causes, one->adjustment < adjusted,
              "the staff's adjustments went", adjusted, one->adjustment);
    const short_string words = string_of("%s", text_string(&causes));
    text_free(&causes);
    return words;
}

void note_total(reporter *self, const grade *one) {
    const stored_total before = one->reported;
    const short_string old =
        total_in_words(before.is_graded, before.earned, before.worth);
    const short_string now =
        total_in_words(one->is_graded, one->total, one->worth);
    const short_string line = string_of("%s: was %s, now %s", one->of->who.name,
                                        old.chars, now.chars);
    if (is_lowered(one)) {
        strings_addf(&self->lowered, "%s, as %s", line.chars,
                     cause_of(one).chars);
    } else if (before.exists && strcmp(old.chars, now.chars) != 0) {
        strings_add(&self->changed, line.chars);
    }
}

void note_lost_grade(reporter *self, const result *old, const char *cause) {
    const stored_total was = old->reported;
    strings_addf(
        &self->lowered, "%s: was %s, now in no report, as %s", old->who.name,
        total_in_words(was.is_graded, was.earned, was.worth).chars, cause);
}

void note_cell(reporter *self, const grade *one, points exported,
               const char *written, points amount) {
    points ours = 0;
    const bool is_below_export = amount < exported;
    const bool is_below_ours = read_hundredths(written, &ours) && amount < ours;
    /* A lowered grade has its line already, unless the gradebook has more to
     * lose. */
    if (is_lowered(one) ? !is_below_export || exported == one->reported.earned
                        : !is_below_export && !is_below_ours) {
        return;
    }
    const short_string cause =
        is_lowered(one) ? cause_of(one)
        : is_below_export
            ? string_of("it replaces the gradebook's grade with "
                        "ours of %s, which this run did not lower",
                        total_in_words(true, one->total, one->worth).chars)
            : string_of("the gradebook is out of other points now");
    strings_addf(&self->lowered,
                 "%s: was %s, now %s in the file to import, as %s",
                 one->of->who.name, POINTS(is_below_export ? exported : ours),
                 POINTS(amount), cause.chars);
}

void write_changes(reporter *self) {
    text lines = {0};
    text attention = {0};
    strings_sort(&self->lowered);
    strings_sort(&self->changed);
    for (size_t i = 0; i < self->lowered.length; i++) {
        const char *const line = self->lowered.items[i];
        printf("%s  %s\n", i == 0 ? "Grades that this run LOWERS:\n" : "",
               line);
        text_addf(&lines, "%s\n", line);
        text_addf(&attention, "LOWERED: %s\n", line);
    }
    for (size_t i = 0; i < self->changed.length; i++) {
        const char *const line = self->changed.items[i];
        printf("%s  %s\n", i == 0 ? "Totals that changed:\n" : "", line);
        text_addf(&lines, "%s\n", line);
    }
    output_text(PATH("%s/changes.txt", self->out), &lines);
    text_add(&attention, text_string(&self->attention));
    text_free(&self->attention);
    self->attention = attention;
}
