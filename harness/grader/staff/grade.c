#include "grader/staff/staff.h"

#include <inttypes.h>
#include <string.h>

static size_t own_index(const grade *one) {
    return (size_t)(one->of - one->class->people);
}

short_string work_id(const grade *one, size_t step) {
    const char *const out = one->class->out.chars;
    const result *const work = &one->work;
    const step_score *const score = &work->card.steps[step];
    const path folder =
        work->versions.length == 0
            ? code_folder(out, work->who.slug)
            : code_folder(work_folder(out, work->who.slug).chars,
                          work->version);
    digest sum = digest_number(0, (uint64_t)sum_of_parts(score->worth));
    string_list files = list_code(folder.chars);
    for (size_t i = 0; i < files.length; i++) {
        const char *const name = base_name(files.items[i]);
        text code = {0};
        if ((starts_with(name, score->stem) || ends_with(name, ".h")) &&
            text_file_read(files.items[i], &code)) {
            sum = digest_bytes(sum, code.chars, code.length);
        }
        text_free(&code);
    }
    strings_free(&files);
    /* The letter keeps a spreadsheet from taking it for a number. */
    return string_of("w%016" PRIx64, sum);
}

/* Why a mark does not hold for this work, or NULL. */
static const char *lapse_of(const grade *one, const adjustment *row) {
    return !is_mark(row) ? NULL
           : strcmp(row->work, work_id(one, row->step).chars) != 0
               ? "the work or the step's points have changed since"
           : row->set > sum_of_parts(one->work.card.steps[row->step].worth)
               ? "it is over the step's points"
               : NULL;
}

/* Partners share the changes to their work, but not what is said to another. */
static const char *comment_for(const grade *one, const adjustment *row) {
    const bool is_named =
        row->person == own_index(one) || row->partner == own_index(one) ||
        (row->person == one->of->work &&
         (one->class->people[row->person].is_team || is_mark(row)));
    return is_named && !lapse_of(one, row) ? text_string(&row->comment) : "";
}

/* The person's row that sets the step and holds for this work, or NULL. */
static const adjustment *set_by(const grade *one, size_t who, size_t step) {
    for (size_t i = 0; i < one->class->adjustment_count; i++) {
        const adjustment *const row = &one->class->adjustments[i];
        if (row->sets && row->step == step && row->person == who &&
            lapse_of(one, row) == NULL) {
            return row;
        }
    }
    return NULL;
}

const adjustment *setting_of(const grade *one, size_t step) {
    const adjustment *const own = set_by(one, own_index(one), step);
    return own != NULL ? own : set_by(one, one->of->work, step);
}

/* A partner's own `set` overrules all that was decided of the shared work. */
static bool changes_points(const grade *one, const adjustment *row) {
    const bool applies = row->person == own_index(one) ||
                         (row->person == one->of->work &&
                          set_by(one, own_index(one), row->step) == NULL);
    return applies && (row->sets || row->adds) && lapse_of(one, row) == NULL;
}

/* Adds a line to the account. */
PRINTF_LIKE(3)
static void tell(grade *one, points change, const char *format, ...) {
    const char *const sign = change > 0 ? "+" : "";
    text_addf(&one->account, "%8s  ",
              change != 0 ? STRING("%s%s", sign, POINTS(change)) : "");
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&one->account, format, arguments);
    va_end(arguments);
    text_add(&one->account, "\n");
}

/* The `set` comes first and then each `add`, however the rows are sorted. */
static points adjust(grade *one, size_t step, points amount) {
    const cohort *const class = one->class;
    const char *const what =
        step == WHOLE_ASSIGNMENT ? "the total" : class->blank.steps[step].stem;
    const adjustment *const set = setting_of(one, step);
    if (set != NULL) {
        const char *const comment = set->adds ? "" : comment_for(one, set);
        tell(one, set->set - amount, "The staff set %s to %s.%s%s", what,
             POINTS(set->set), *comment ? " " : "", comment);
        amount = set->set;
    }
    for (size_t i = 0; i < class->adjustment_count; i++) {
        const adjustment *const row = &class->adjustments[i];
        if (row->adds && row->step == step && changes_points(one, row)) {
            const char *const comment = comment_for(one, row);
            tell(one, row->add, "The staff changed %s.%s%s", what,
                 *comment ? " " : "", comment);
            amount += row->add;
        }
    }
    if (amount < 0) {
        tell(one, -amount, "That is raised to 0 for %s.", what);
    }
    return amount < 0 ? 0 : amount;
}

/* Tells the staff of a mark that a new upload or a regrade has overtaken. */
static void check_mark(grade *one, const adjustment *row) {
    const step_score *const step = &one->work.card.steps[row->step];
    const adjustment *const counted = setting_of(one, row->step);
    const points automatic = sum_of_parts(step->earned);
    if (counted == NULL ||
        (counted == row && !needs_marker(step) && automatic > row->set)) {
        text_add_item(&one->warning, "; ", "the mark of ");
        text_addf(&one->warning, "%s for %s in %s:%zu %s %s", POINTS(row->set),
                  step->stem, row->file, row->line,
                  counted == NULL ? "is not used, as"
                                  : "stands, though the step now earns",
                  counted == NULL ? lapse_of(one, row) : POINTS(automatic));
    }
}

/* Lists the row if it bears on this grade, and tells of it if it changes no
 * points. */
static void note_row(grade *one, const adjustment *row) {
    const cohort *const class = one->class;
    const bool is_own = row->person == own_index(one);
    const bool shares = one->of->work != NO_ONE &&
                        class->people[row->person].work == one->of->work;
    const bool counts = changes_points(one, row);
    const char *const comment = comment_for(one, row);
    const char *const stem = row->step == WHOLE_ASSIGNMENT
                                 ? NULL
                                 : class->blank.steps[row->step].stem;
    const char *const partner =
        row->partner == NO_ONE ? NULL : class->people[row->partner].who.name;
    const char *const zone = class->policy.zone;
    const instant sent = row->submitted.first;
    if (is_own && is_mark(row)) {
        check_mark(one, row);
    }
    if (shares && sent != 0) {
        tell(one, 0, "The staff have it as handed in %s.",
             date_on_clock(sent, zone).chars);
    }
    if (is_own && partner != NULL && !*one->shared_with) {
        tell(one, 0, "Your partner is %s.", partner);
    }
    text_add_item(&one->comments, " | ", comment);
    if (*comment != '\0' && !counts) {
        tell(one, 0, "%s: %s",
             stem == NULL ? "From the staff" : STRING("On %s", stem), comment);
    }
    if ((is_own && !is_mark(row)) || *comment != '\0' || counts ||
        (shares && (row->due != 0 || sent != 0 || partner != NULL))) {
        json_array_append_new(
            one->rows,
            json_pack(
                "{si ss ss? so? so? so so ss? ss ss}", "line", (int)row->line,
                "student", class->people[row->person].who.name, "step", stem,
                "set", counts && row->sets ? json_of_points(row->set) : NULL,
                "add", counts && row->adds ? json_of_points(row->add) : NULL,
                "due", json_of_time(row->due, zone), "submitted",
                json_of_time(sent, zone), "partner", partner, "comment",
                comment, "file", row->file));
    }
}

/* Fills in a grade that has only its class, its person and its work. */
static void work_out(grade *one) {
    const cohort *const class = one->class;
    const scorecard *const card = &one->work.card;
    const person *const sender =
        one->of->work == NO_ONE ? one->of : &class->people[one->of->work];
    const bool is_set = setting_of(one, WHOLE_ASSIGNMENT) != NULL;
    one->rows = json_array();
    one->shared_with = sender == one->of ? "" : sender->who.name;
    one->is_graded = is_graded(&one->work) || is_set;
    one->automatic = total_earned(card);
    one->worth = total_worth(card);
    if (sender != one->of) {
        tell(one, 0, "You share the work handed in by %s.", sender->who.name);
    }
    for (size_t i = 0; i < card->length; i++) {
        one->steps[i] = adjust(one, i, sum_of_parts(card->steps[i].earned));
        one->total += one->steps[i];
        flag_estimate(&one->work.files.flags, &card->steps[i],
                      is_set || setting_of(one, i) != NULL);
    }
    if (one->of->work != NO_ONE) {
        one->late = lateness_of_work(class, one->of->work, &one->work,
                                     &one->times, &one->warning);
    }
    /* A total that the staff have set is the last word on lateness too. */
    if (is_set) {
        text_free(&one->warning);
    } else {
        const short_string words =
            lateness_in_words(&class->policy, &one->late);
        one->penalty = late_penalty(&class->policy, &one->late, one->total);
        if (words.chars[0] != '\0') {
            tell(one, -one->penalty, "%s", words.chars);
        }
    }
    one->total = adjust(one, WHOLE_ASSIGNMENT, one->total - one->penalty);
    one->adjustment = one->total + one->penalty - one->automatic;
    for (size_t i = 0; i < class->adjustment_count; i++) {
        note_row(one, &class->adjustments[i]);
    }
}

static void grade_free(grade *owned) {
    result_free(&owned->work);
    json_decref(owned->rows);
    text_free(&owned->comments);
    text_free(&owned->account);
    text_free(&owned->warning);
}

static short_string version_in_words(const grade *one) {
    const lateness *const late = &one->late;
    const bool is_dated = late->submitted != 0;
    return string_of(
        "%s%s%s",
        late->mark == LATE_NO       ? "work that was on time"
        : late->mark == LATE_YES    ? "late work"
        : is_superseded(&one->work) ? "earlier work"
                                    : "latest work",
        is_dated ? ", of " : "",
        is_dated ? date_on_clock(late->submitted, one->class->policy.zone).chars
                 : "");
}

static void tell_of_choice(grade *best, const string_list *lines,
                           size_t chosen) {
    const short_string words = version_in_words(best);
    tell(best, 0, "You sent work more than once. What counts is your %s.",
         words.chars);
    for (size_t i = 0; i < lines->length; i++) {
        if (i != chosen) {
            tell(best, 0, "%s", lines->items[i]);
        }
    }
    if (is_superseded(&best->work)) {
        const short_string warning = string_of(
            "what they sent later earns no more than the %s, which counts",
            words.chars);
        text_add_item(&best->warning, "; ", warning.chars);
    }
}

/* The best counts, of the last version that was surely on time and all after
 * it; the earliest, if they tie. One that has no grade holds up the choice. */
static grade best_version(const grade *stored) {
    grade best = {0};
    string_list lines = {0};
    size_t chosen = 0;
    bool is_settled = false;
    for (size_t i = stored->work.versions.length; !is_settled && i-- > 0;) {
        grade one = *stored;
        version_require(one.class->out.chars, &stored->work, i, &one.work);
        work_out(&one);
        is_settled = !one.is_graded || one.late.mark == LATE_NO ||
                     (one.late.mark == LATE_UNKNOWN && one.late.due == 0);
        one.times = lines.length == 0 ? one.times : best.times;
        strings_addf(&lines, "Your %s%s would get %s%s.",
                     version_in_words(&one).chars,
                     one.late.submitted != 0 ? "," : "", POINTS(one.total),
                     one.penalty > 0 ? " after its penalty" : "");
        if (one.total >= best.total || !one.is_graded) {
            grade_free(&best);
            best = one;
            chosen = lines.length - 1;
        } else {
            grade_free(&one);
        }
    }
    if (lines.length > 1) {
        tell_of_choice(&best, &lines, chosen);
    }
    strings_free(&lines);
    return best;
}

/* Leaves the work blank for one who has none. */
static void load_work(grade *one) {
    const cohort *const class = one->class;
    const person *const of = one->of;
    result_load(class->out.chars, of->who.slug, &one->work);
    one->reported = one->work.reported;
    if (of->work == NO_ONE) {
        result_free(&one->work);
        one->work = (result){.who = of->who, .card = blank_card(&class->blank)};
    } else if (of != &class->people[of->work] || one->work.card.length == 0) {
        result_free(&one->work);
        result_require(class->out.chars, class->people[of->work].who.slug,
                       &one->work);
    }
}

bool next_grade(grade *one) {
    const cohort *const class = one->class;
    size_t at = one->next;
    while (at < class->length && !class->order[at]->is_listed &&
           !class->order[at]->is_team) {
        at++;
    }
    grade_free(one);
    if (at == class->length) {
        return false;
    }
    *one = (grade){class, at + 1, .of = class->order[at]};
    load_work(one);
    if (one->work.versions.length > 0 && is_graded(&one->work)) {
        const grade best = best_version(one);
        grade_free(one);
        *one = best;
    } else {
        work_out(one);
    }
    return true;
}
