#include "grader/staff/staff.h"

#include <stdlib.h>
#include <string.h>

points adjustment_of(const grade *one) {
    return one->total + one->penalty - one->automatic;
}

const char *shared_with(const grade *one) {
    const person *const people = one->class->people;
    return one->of->work == NO_ONE || &people[one->of->work] == one->of
               ? ""
               : people[one->of->work].who.name;
}

static bool is_own(const grade *one, const adjustment *row) {
    return &one->class->people[row->person] == one->of;
}

/* Partners share the changes to their work, but not what is said to another. */
static const char *comment_for(const grade *one, const adjustment *row) {
    const person *const people = one->class->people;
    const bool is_named =
        is_own(one, row) ||
        (row->partner != NO_ONE && &people[row->partner] == one->of) ||
        (row->person == one->of->work && people[row->person].is_team);
    return is_named ? row->comment : "";
}

static bool is_overruled(const grade *one, const adjustment *row) {
    for (size_t i = 0; i < one->class->adjustment_count; i++) {
        const adjustment *const other = &one->class->adjustments[i];
        if (other->sets && other->step == row->step && is_own(one, other)) {
            return !is_own(one, row);
        }
    }
    return false;
}

static bool changes_points(const grade *one, const adjustment *row) {
    return (row->sets || row->adds) &&
           (is_own(one, row) || row->person == one->of->work) &&
           !is_overruled(one, row);
}

static void add_line(grade *one, points change, const char *words,
                     const char *comment) {
    const short_string amount =
        string_of("%s%s", change > 0 ? "+" : "", points_numeral(change).chars);
    text_addf(&one->account, "%8s  %s%s%s\n", change != 0 ? amount.chars : "",
              words, words[0] != '\0' && comment[0] != '\0' ? " " : "",
              comment);
}

/* The `set` comes first and then each `add`, however the rows are sorted. */
static points adjust(grade *one, size_t step, points amount) {
    const cohort *const class = one->class;
    const char *const what =
        step == WHOLE_ASSIGNMENT ? "the total" : class->blank->steps[step].stem;
    for (int is_adding = 0; is_adding <= 1; is_adding++) {
        for (size_t i = 0; i < class->adjustment_count; i++) {
            const adjustment *const row = &class->adjustments[i];
            if (row->step != step || !(is_adding ? row->adds : row->sets) ||
                !changes_points(one, row)) {
                continue;
            }
            const points change = is_adding ? row->add : row->set - amount;
            const path words = is_adding
                                   ? string_of("The staff changed %s.", what)
                                   : string_of("The staff set %s to %s.", what,
                                               points_numeral(row->set).chars);
            add_line(one, change, words.chars,
                     is_adding == row->adds ? comment_for(one, row) : "");
            amount += change;
        }
    }
    if (amount < 0) {
        add_line(one, -amount, STRING("That is raised to 0 for %s.", what), "");
    }
    return amount < 0 ? 0 : amount;
}

static json_t *json_of_row(const grade *one, const adjustment *row) {
    const cohort *const class = one->class;
    const bool counts = changes_points(one, row);
    return json_pack(
        "{si ss ss? so so so so ss? ss}", "line", (int)row->line, "student",
        class->people[row->person].who.name, "step",
        row->step == WHOLE_ASSIGNMENT ? NULL
                                      : class->blank->steps[row->step].stem,
        "set", counts && row->sets ? json_of_points(row->set) : json_null(),
        "add", counts && row->adds ? json_of_points(row->add) : json_null(),
        "due", json_of_time(row->due, class->policy.zone), "submitted",
        json_of_time(row->submitted.first, class->policy.zone), "partner",
        row->partner == NO_ONE ? NULL : class->people[row->partner].who.name,
        "comment", comment_for(one, row));
}

/* Lists the rows that bear on this grade, and tells of those with no points. */
static void note_rows(grade *one) {
    const cohort *const class = one->class;
    for (size_t i = 0; i < class->adjustment_count; i++) {
        const adjustment *const row = &class->adjustments[i];
        const bool shares = one->of->work != NO_ONE &&
                            class->people[row->person].work == one->of->work;
        const char *const comment = comment_for(one, row);
        if (shares && row->submitted.first != 0) {
            const date_words when =
                date_on_clock(row->submitted.first, class->policy.zone);
            add_line(one, 0,
                     STRING("The staff have it as handed in %s.", when.chars),
                     "");
        }
        if (row->partner != NO_ONE && is_own(one, row) &&
            shared_with(one)[0] == '\0') {
            add_line(one, 0,
                     STRING("Your partner is %s.",
                            class->people[row->partner].who.name),
                     "");
        }
        if (comment[0] != '\0') {
            text_add_item(&one->comments, " | ", comment);
        }
        if (comment[0] != '\0' && !changes_points(one, row)) {
            add_line(
                one, 0,
                row->step == WHOLE_ASSIGNMENT
                    ? "From the staff:"
                    : STRING("On %s:", class->blank->steps[row->step].stem),
                comment);
        }
        if (is_own(one, row) || comment[0] != '\0' ||
            changes_points(one, row) ||
            (shares && (row->due != 0 || row->submitted.first != 0 ||
                        row->partner != NO_ONE))) {
            json_array_append_new(one->adjustments, json_of_row(one, row));
        }
    }
}

static bool is_total_set(const grade *one) {
    for (size_t i = 0; i < one->class->adjustment_count; i++) {
        const adjustment *const row = &one->class->adjustments[i];
        if (row->sets && row->step == WHOLE_ASSIGNMENT &&
            changes_points(one, row)) {
            return true;
        }
    }
    return false;
}

static grade work_out(const cohort *class, const person *of,
                      const result *work) {
    grade made = {class, of, work, .adjustments = json_array()};
    grade *const one = &made;
    const scorecard *const card = &work->card;
    const bool is_set = is_total_set(one);
    one->is_graded = is_graded(one->work) || is_set;
    one->automatic = total_earned(card);
    one->worth = total_worth(card);
    if (shared_with(one)[0] != '\0') {
        add_line(
            one, 0,
            STRING("You share the work handed in by %s.", shared_with(one)),
            "");
    }
    for (size_t i = 0; i < card->length; i++) {
        one->steps[i] = adjust(one, i, sum_of_parts(card->steps[i].earned));
        one->total += one->steps[i];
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
            add_line(one, -one->penalty, words.chars, "");
        }
    }
    one->total = adjust(one, WHOLE_ASSIGNMENT, one->total - one->penalty);
    note_rows(one);
    return made;
}

static void grade_free(grade *owned) {
    json_decref(owned->adjustments);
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

/* The best counts, of the last version that was surely on time and all after
 * it; the earliest, if they tie. One that has no grade holds up the choice.
 * Replaces `work` with it, and adds what the others would get to `others`. */
static bool choose_version(const cohort *class, const person *of, result *work,
                           told_times *times, string_list *others,
                           text *error) {
    size_t best = 0;
    points most = -1;
    string_list lines = {0};
    result version;
    bool is_settled = false;
    for (size_t i = work->versions.length; !is_settled && i-- > 0;) {
        if (!version_require(class->out.chars, work, i, &version, error)) {
            result_free(&version);
            break;
        }
        grade one = work_out(class, of, &version);
        if (lines.length == 0) {
            *times = one.times;
        }
        strings_addf(
            &lines, "Your %s%s would get %s%s.", version_in_words(&one).chars,
            one.late.submitted != 0 ? "," : "", points_numeral(one.total).chars,
            one.penalty > 0 ? " after its penalty" : "");
        if (one.total >= most || !one.is_graded) {
            best = i;
            most = one.total;
        }
        is_settled = is_on_time(&one.late) || !one.is_graded;
        grade_free(&one);
        result_free(&version);
    }
    for (size_t i = 0; i < lines.length; i++) {
        if (i != work->versions.length - 1 - best) {
            strings_add(others, lines.items[i]);
        }
    }
    strings_free(&lines);
    if (error->length == 0) {
        version_require(class->out.chars, work, best, &version, error);
        result_free(work);
        *work = version;
    }
    return error->length == 0;
}

static void tell_of_choice(grade *one, const string_list *others) {
    const short_string words = version_in_words(one);
    add_line(one, 0,
             STRING("You sent work more than once. What counts is your %s.",
                    words.chars),
             "");
    for (size_t i = 0; i < others->length; i++) {
        add_line(one, 0, others->items[i], "");
    }
    if (is_superseded(one->work)) {
        text_addf(
            &one->warning,
            "%swhat they sent later earns no more than the %s, which counts",
            one->warning.length > 0 ? "; " : "", words.chars);
    }
}

static bool visit_grade(const cohort *class, const person *of, result *work,
                        grade_fn visit, void *context, text *error) {
    const bool has_choice = work->versions.length > 0 && is_graded(work);
    told_times times = {0};
    string_list others = {0};
    const bool ok =
        !has_choice || choose_version(class, of, work, &times, &others, error);
    if (ok) {
        grade one = work_out(class, of, work);
        one.times = has_choice ? times : one.times;
        if (others.length > 0) {
            tell_of_choice(&one, &others);
        }
        visit(&one, context);
        grade_free(&one);
    }
    strings_free(&others);
    return ok;
}

static int compare_slugs(const void *a, const void *b) {
    return strcmp((*(const person *const *)a)->who.slug,
                  (*(const person *const *)b)->who.slug);
}

static bool load_work(const cohort *class, const person *of, result *work,
                      text *error) {
    if (of->work == NO_ONE) {
        *work = (result){.who = of->who, .card = *class->blank};
        return true;
    }
    return result_require(class->out.chars, class->people[of->work].who.slug,
                          work, error);
}

bool each_grade(const cohort *class, grade_scope scope, grade_fn visit,
                void *context, text *error) {
    const person **const order =
        must_realloc(NULL, class->length + 1, sizeof(const person *));
    for (size_t i = 0; i < class->length; i++) {
        order[i] = &class->people[i];
    }
    qsort(order, class->length, sizeof(const person *), compare_slugs);
    bool ok = true;
    result work;
    for (size_t i = 0; ok && i < class->length; i++) {
        if ((order[i]->is_listed ||
             (scope == TEAMS_TOO && order[i]->is_team)) &&
            (ok = load_work(class, order[i], &work, error))) {
            ok = visit_grade(class, order[i], &work, visit, context, error);
            result_free(&work);
        }
    }
    free(order);
    return ok;
}
