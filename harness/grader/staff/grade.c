#include "grader/staff/staff.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_own(const grade *one, const adjustment *row) {
    return &one->class->people[row->person] == one->of;
}

short_string work_id(const grade *one, size_t step) {
    const char *const out = one->class->out.chars;
    const result *const work = one->work;
    const step_score *const score = &work->card.steps[step];
    const path folder =
        work->versions.length == 0
            ? code_folder(out, work->who.slug)
            : code_folder(work_folder(out, work->who.slug).chars,
                          work->version);
    digest sum = digest_number(0, (uint64_t)sum_of_parts(score->worth));
    string_list files = {0};
    list_code(folder.chars, &files);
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
           : row->set > sum_of_parts(one->work->card.steps[row->step].worth)
               ? "it is over the step's points"
               : NULL;
}

/* Partners share the changes to their work, but not what is said to another. */
static const char *comment_for(const grade *one, const adjustment *row) {
    const person *const people = one->class->people;
    const bool is_named =
        is_own(one, row) ||
        (row->partner != NO_ONE && &people[row->partner] == one->of) ||
        (row->person == one->of->work &&
         (people[row->person].is_team || is_mark(row)));
    return is_named && lapse_of(one, row) == NULL ? text_string(&row->comment)
                                                  : "";
}

static bool is_overruled(const grade *one, const adjustment *row) {
    for (size_t i = 0; i < one->class->adjustment_count; i++) {
        const adjustment *const other = &one->class->adjustments[i];
        if (other->sets && other->step == row->step && is_own(one, other) &&
            lapse_of(one, other) == NULL) {
            return !is_own(one, row);
        }
    }
    return false;
}

static bool changes_points(const grade *one, const adjustment *row) {
    return (row->sets || row->adds) &&
           (is_own(one, row) || row->person == one->of->work) &&
           !is_overruled(one, row) && lapse_of(one, row) == NULL;
}

PRINTF_LIKE(4)
static void add_line(grade *one, points change, const char *comment,
                     const char *format, ...) {
    const short_string amount =
        string_of("%s%s", change > 0 ? "+" : "", POINTS(change));
    text_addf(&one->account, "%8s  ", change != 0 ? amount.chars : "");
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&one->account, format, arguments);
    va_end(arguments);
    text_addf(&one->account, "%s%s\n", comment[0] != '\0' ? " " : "", comment);
}

/* The `set` comes first and then each `add`, however the rows are sorted. */
static points adjust(grade *one, size_t step, points amount) {
    const cohort *const class = one->class;
    const char *const what =
        step == WHOLE_ASSIGNMENT ? "the total" : class->blank.steps[step].stem;
    for (int is_adding = 0; is_adding <= 1; is_adding++) {
        for (size_t i = 0; i < class->adjustment_count; i++) {
            const adjustment *const row = &class->adjustments[i];
            if (row->step != step || !(is_adding ? row->adds : row->sets) ||
                !changes_points(one, row)) {
                continue;
            }
            const char *const comment =
                is_adding == row->adds ? comment_for(one, row) : "";
            if (is_adding) {
                add_line(one, row->add, comment, "The staff changed %s.", what);
            } else {
                add_line(one, row->set - amount, comment,
                         "The staff set %s to %s.", what, POINTS(row->set));
            }
            amount = is_adding ? amount + row->add : row->set;
        }
    }
    if (amount < 0) {
        add_line(one, -amount, "", "That is raised to 0 for %s.", what);
    }
    return amount < 0 ? 0 : amount;
}

static json_t *json_of_row(const grade *one, const adjustment *row) {
    const cohort *const class = one->class;
    const bool counts = changes_points(one, row);
    return json_pack(
        "{si ss ss? so so so so ss? ss ss}", "line", (int)row->line, "student",
        class->people[row->person].who.name, "step",
        row->step == WHOLE_ASSIGNMENT ? NULL
                                      : class->blank.steps[row->step].stem,
        "set", counts && row->sets ? json_of_points(row->set) : json_null(),
        "add", counts && row->adds ? json_of_points(row->add) : json_null(),
        "due", json_of_time(row->due, class->policy.zone), "submitted",
        json_of_time(row->submitted.first, class->policy.zone), "partner",
        row->partner == NO_ONE ? NULL : class->people[row->partner].who.name,
        "comment", comment_for(one, row), "file", row->file);
}

const adjustment *setting_of(const grade *one, size_t step) {
    for (size_t i = 0; i < one->class->adjustment_count; i++) {
        const adjustment *const row = &one->class->adjustments[i];
        if (row->sets && row->step == step && changes_points(one, row)) {
            return row;
        }
    }
    return NULL;
}

/* Tells the staff of a mark that a new upload or a regrade has overtaken. */
static void check_mark(grade *one, const adjustment *row) {
    const step_score *const step = &one->work->card.steps[row->step];
    const adjustment *const counted = setting_of(one, row->step);
    const points automatic = sum_of_parts(step->earned);
    const short_string mark =
        string_of("the mark of %s for %s in %s:%zu", POINTS(row->set),
                  step->stem, row->file, row->line);
    if (counted == NULL) {
        text_add_item(
            &one->warning, "; ",
            STRING("%s is not used, as %s", mark.chars, lapse_of(one, row)));
    } else if (counted == row && !needs_marker(step) && automatic > row->set) {
        text_add_item(&one->warning, "; ",
                      STRING("%s stands, though the step now earns %s",
                             mark.chars, POINTS(automatic)));
    }
}

/* Lists the rows that bear on this grade, and tells of those with no points. */
static void note_rows(grade *one) {
    const cohort *const class = one->class;
    for (size_t i = 0; i < class->adjustment_count; i++) {
        const adjustment *const row = &class->adjustments[i];
        const bool shares = one->of->work != NO_ONE &&
                            class->people[row->person].work == one->of->work;
        const char *const comment = comment_for(one, row);
        if (is_mark(row) && is_own(one, row)) {
            check_mark(one, row);
        }
        if (shares && row->submitted.first != 0) {
            add_line(
                one, 0, "", "The staff have it as handed in %s.",
                date_on_clock(row->submitted.first, class->policy.zone).chars);
        }
        if (row->partner != NO_ONE && is_own(one, row) && !*one->shared_with) {
            add_line(one, 0, "", "Your partner is %s.",
                     class->people[row->partner].who.name);
        }
        text_add_item(&one->comments, " | ", comment);
        if (comment[0] != '\0' && !changes_points(one, row)) {
            add_line(one, 0, comment, "%s:",
                     row->step == WHOLE_ASSIGNMENT
                         ? "From the staff"
                         : STRING("On %s", class->blank.steps[row->step].stem));
        }
        if ((is_own(one, row) && !is_mark(row)) || comment[0] != '\0' ||
            changes_points(one, row) ||
            (shares && (row->due != 0 || row->submitted.first != 0 ||
                        row->partner != NO_ONE))) {
            json_array_append_new(one->rows, json_of_row(one, row));
        }
    }
}

/* Fills in a grade that has only its class, its person and its work. */
static void work_out(grade *one) {
    const cohort *const class = one->class;
    const scorecard *const card = &one->work->card;
    const person *const sender =
        one->of->work == NO_ONE ? one->of : &class->people[one->of->work];
    const bool is_set = setting_of(one, WHOLE_ASSIGNMENT) != NULL;
    one->rows = json_array();
    one->shared_with = sender == one->of ? "" : sender->who.name;
    one->is_graded = is_graded(one->work) || is_set;
    one->automatic = total_earned(card);
    one->worth = total_worth(card);
    if (sender != one->of) {
        add_line(one, 0, "", "You share the work handed in by %s.",
                 sender->who.name);
    }
    for (size_t i = 0; i < card->length; i++) {
        one->steps[i] = adjust(one, i, sum_of_parts(card->steps[i].earned));
        one->total += one->steps[i];
        flag_estimate(&one->work->files.flags, &card->steps[i],
                      is_set || setting_of(one, i) != NULL);
    }
    if (one->of->work != NO_ONE) {
        one->late = lateness_of_work(class, one->of->work, one->work,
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
            add_line(one, -one->penalty, "", "%s", words.chars);
        }
    }
    one->total = adjust(one, WHOLE_ASSIGNMENT, one->total - one->penalty);
    one->adjustment = one->total + one->penalty - one->automatic;
    note_rows(one);
}

static void grade_free(grade *owned) {
    if (owned->work != NULL) {
        result_free(owned->work);
        free(owned->work);
    }
    json_decref(owned->rows);
    text_free(&owned->comments);
    text_free(&owned->account);
    text_free(&owned->warning);
}

static bool is_on_time(const lateness *late) {
    return late->mark == LATE_NO ||
           (late->mark == LATE_UNKNOWN && late->due == 0);
}

static short_string version_in_words(const grade *one) {
    const lateness *const late = &one->late;
    const bool is_dated = late->submitted != 0;
    return string_of(
        "%s%s%s",
        late->mark == LATE_NO      ? "work that was on time"
        : late->mark == LATE_YES   ? "late work"
        : is_superseded(one->work) ? "earlier work"
                                   : "latest work",
        is_dated ? ", of " : "",
        is_dated ? date_on_clock(late->submitted, one->class->policy.zone).chars
                 : "");
}

static void tell_of_choice(grade *best, const string_list *lines,
                           size_t chosen) {
    const short_string words = version_in_words(best);
    add_line(best, 0, "",
             "You sent work more than once. What counts is your %s.",
             words.chars);
    for (size_t i = 0; i < lines->length; i++) {
        if (i != chosen) {
            add_line(best, 0, "", "%s", lines->items[i]);
        }
    }
    if (is_superseded(best->work)) {
        text_add_item(
            &best->warning, "; ",
            STRING(
                "what they sent later earns no more than the %s, which counts",
                words.chars));
    }
}

/* The best counts, of the last version that was surely on time and all after
 * it; the earliest, if they tie. One that has no grade holds up the choice. */
static grade best_version(const grade *stored) {
    grade best = {0};
    string_list lines = {0};
    size_t chosen = 0;
    bool is_settled = false;
    for (size_t i = stored->work->versions.length; !is_settled && i-- > 0;) {
        grade one = *stored;
        one.work = must_calloc(1, sizeof(result));
        must(version_require(one.class->out.chars, stored->work, i, one.work,
                             &failure));
        work_out(&one);
        is_settled = is_on_time(&one.late) || !one.is_graded;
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
    one->work = must_calloc(1, sizeof(result));
    result_load(class->out.chars, of->who.slug, one->work);
    one->reported = one->work->reported;
    if (of->work == NO_ONE) {
        result_free(one->work);
        *one->work = (result){.who = of->who, .card = class->blank};
    } else if (of != &class->people[of->work] || one->work->card.length == 0) {
        result_free(one->work);
        must(result_require(class->out.chars, class->people[of->work].who.slug,
                            one->work, &failure));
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
    if (one->work->versions.length > 0 && is_graded(one->work)) {
        const grade best = best_version(one);
        grade_free(one);
        *one = best;
    } else {
        work_out(one);
    }
    return true;
}
