#include "grader/staff/grade.h"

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
    const path amount =
        path_of("%s%s", change > 0 ? "+" : "", points_numeral(change).chars);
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
                                   ? path_of("The staff changed %s.", what)
                                   : path_of("The staff set %s to %s.", what,
                                             points_numeral(row->set).chars);
            add_line(one, change, words.chars,
                     is_adding == row->adds ? comment_for(one, row) : "");
            amount += change;
        }
    }
    if (amount < 0) {
        add_line(one, -amount,
                 path_of("That is raised to 0 for %s.", what).chars, "");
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
            add_line(
                one, 0,
                path_of("The staff have it as handed in %s.", when.chars).chars,
                "");
        }
        if (row->partner != NO_ONE && is_own(one, row) &&
            shared_with(one)[0] == '\0') {
            add_line(one, 0,
                     path_of("Your partner is %s.",
                             class->people[row->partner].who.name)
                         .chars,
                     "");
        }
        if (comment[0] != '\0') {
            text_addf(&one->comments, "%s%s",
                      one->comments.length > 0 ? " | " : "", comment);
        }
        if (comment[0] != '\0' && !changes_points(one, row)) {
            add_line(
                one, 0,
                row->step == WHOLE_ASSIGNMENT
                    ? "From the staff:"
                    : path_of("On %s:", class->blank->steps[row->step].stem)
                          .chars,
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

static void work_out(grade *one) {
    const cohort *const class = one->class;
    const scorecard *const card = &one->work->card;
    const bool is_set = is_total_set(one);
    one->is_graded = is_graded(one->work) || is_set;
    one->automatic = total_earned(card);
    one->worth = total_worth(card);
    if (shared_with(one)[0] != '\0') {
        add_line(
            one, 0,
            path_of("You share the work handed in by %s.", shared_with(one))
                .chars,
            "");
    }
    for (size_t i = 0; i < card->length; i++) {
        one->steps[i] = adjust(one, i, sum_of_parts(card->steps[i].earned));
        one->total += one->steps[i];
    }
    if (one->of->work != NO_ONE) {
        one->late =
            lateness_of_work(class, one->of->work, one->work, &one->doubt);
    }
    /* A total that the staff have set is the last word on lateness too. */
    if (is_set) {
        text_free(&one->doubt);
    } else {
        const path words = lateness_in_words(&class->policy, &one->late);
        one->penalty = late_penalty(&class->policy, &one->late, one->total);
        if (words.chars[0] != '\0') {
            add_line(one, -one->penalty, words.chars, "");
        }
    }
    one->total = adjust(one, WHOLE_ASSIGNMENT, one->total - one->penalty);
    note_rows(one);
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
            grade one = {class, order[i], &work, .adjustments = json_array()};
            work_out(&one);
            visit(&one, context);
            json_decref(one.adjustments);
            text_free(&one.comments);
            text_free(&one.account);
            text_free(&one.doubt);
            result_free(&work);
        }
    }
    free(order);
    return ok;
}
