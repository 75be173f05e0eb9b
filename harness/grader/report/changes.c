#include "grader/report/report.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    cohort *class;
    string_list *others;
} finder;

static stored_total total_of(const grade *one) {
    return (stored_total){true,
                          one->is_graded,
                          one->total,
                          one->worth,
                          one->automatic,
                          one->penalty,
                          one->work->files.contents};
}

static stored_total last_reported(const grade *one) {
    result own;
    result_load(one->class->out.chars, one->of->who.slug, &own);
    result_free(&own);
    return own.reported;
}

static short_string total_in_words(stored_total total) {
    return total.is_graded
               ? string_of("%s of %s", points_numeral(total.earned).chars,
                           points_numeral(total.worth).chars)
               : string_of("no grade");
}

/* In points, or as a share. */
static bool is_lower(stored_total now, stored_total before) {
    return before.is_graded &&
           (!now.is_graded || now.earned < before.earned ||
            now.earned * before.worth < before.earned * now.worth);
}

static void add_cause(text *to, bool holds, const char *cause, points before,
                      points now) {
    if (holds) {
        text_addf(to, "%s%s from %s to %s", to->length > 0 ? ", and " : "",
                  cause, points_numeral(before).chars,
                  points_numeral(now).chars);
    }
}

static short_string cause_of(const grade *one, stored_total before) {
    if (!one->is_graded) {
        return string_of("the grader failed");
    }
    const points adjusted = before.earned + before.penalty - before.automatic;
    const bool is_other_work =
        before.contents != 0 && before.contents != one->work->files.contents;
    text causes = {0};
    add_cause(&causes, one->worth != before.worth, "the rubric's points went",
              before.worth, one->worth);
    add_cause(&causes, one->automatic < before.automatic,
              is_other_work && shared_with(one)[0] != '\0'
                  ? "their partner's work takes the score"
              : is_other_work ? "other files count now, which take the score"
              : one->worth != before.worth
                  ? "the score"
                  : "a change of tests, rubric, seed or kit takes the score",
              before.automatic, one->automatic);
    add_cause(&causes, one->penalty > before.penalty, "the late penalty went",
              before.penalty, one->penalty);
    add_cause(&causes, adjustment_of(one) < adjusted,
              "the staff's adjustments went", adjusted, adjustment_of(one));
    const short_string words = string_of("%s", text_string(&causes));
    text_free(&causes);
    return words;
}

static void compare_totals(const grade *one, void *context) {
    const finder *const find = context;
    const stored_total before = last_reported(one);
    const short_string old = total_in_words(before);
    const short_string now = total_in_words(total_of(one));
    const short_string line = string_of("%s: was %s, now %s", one->of->who.name,
                                        old.chars, now.chars);
    if (is_lower(total_of(one), before)) {
        strings_addf(&find->class->lowered, "%s, as %s", line.chars,
                     cause_of(one, before).chars);
    } else if (before.exists && strcmp(old.chars, now.chars) != 0) {
        strings_add(find->others, line.chars);
    }
}

bool find_changes(cohort *class, string_list *others, text *error) {
    return each_grade(class, TEAMS_TOO, compare_totals,
                      &(finder){class, others}, error);
}

void note_lost_grade(cohort *class, const result *old, const char *cause) {
    strings_addf(&class->lowered, "%s: was %s, now in no report, as %s",
                 old->who.name, total_in_words(old->reported).chars, cause);
}

void note_cell(cohort *class, const grade *one, points exported,
               const char *written, points amount) {
    points ours = 0;
    const bool is_below_export = amount < exported;
    const bool is_below_ours = read_hundredths(written, &ours) && amount < ours;
    if (!is_below_export && !is_below_ours) {
        return;
    }
    const stored_total before = last_reported(one);
    const bool is_lowered = is_lower(total_of(one), before);
    /* Then its line is there already, unless the gradebook has more to lose. */
    if (is_lowered && (!is_below_export || exported == before.earned)) {
        return;
    }
    const path cause =
        is_lowered ? cause_of(one, before)
        : is_below_export
            ? string_of("it replaces the gradebook's grade with "
                        "ours of %s, which this run did not lower",
                        total_in_words(total_of(one)).chars)
            : string_of("the gradebook is out of other points now");
    strings_addf(&class->lowered,
                 "%s: was %s, now %s in the file to import, as %s",
                 one->of->who.name,
                 points_numeral(is_below_export ? exported : ours).chars,
                 points_numeral(amount).chars, cause.chars);
}

static void add_group(text *to, const char *heading, string_list *lines) {
    strings_sort(lines);
    for (size_t i = 0; i < lines->length; i++) {
        printf("%s  %s\n", i == 0 ? heading : "", lines->items[i]);
        text_addf(to, "%s\n", lines->items[i]);
    }
}

bool write_changes(cohort *class, string_list *others, text *error) {
    text lines = {0};
    add_group(&lines, "Grades that this run LOWERS:\n", &class->lowered);
    add_group(&lines, "Totals that changed:\n", others);
    const bool ok =
        save_text(PATH("%s/changes.txt", class->out.chars), &lines, error);
    text_free(&lines);
    return ok;
}
