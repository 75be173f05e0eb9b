#include "grader/class/stored.h"

#include "grader/results/folder.h"
#include "grader/results/run.h"
#include "grader/staff/identity.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    roster everyone, added;
    bool has_other_rubric, has_other_steps;
} stored_class;

static bool is_same_steps(const scorecard *a, const scorecard *b) {
    bool same = a->length == b->length;
    for (size_t i = 0; same && i < a->length; i++) {
        same = strcmp(a->steps[i].stem, b->steps[i].stem) == 0;
    }
    return same;
}

bool is_same_rubric(const scorecard *a, const scorecard *b) {
    bool same = is_same_steps(a, b);
    for (size_t i = 0; same && i < a->length; i++) {
        same = memcmp(a->steps[i].worth, b->steps[i].worth,
                      sizeof a->steps[i].worth) == 0;
    }
    return same;
}

/* Of those who have left, only the ones graded by this rubric can come back as
 * they are. */
static void read_stored(const char *folder, bool have_left,
                        const scorecard *steps, stored_class *into) {
    string_list slugs = {0};
    result one;
    list_results(folder, &slugs);
    for (size_t i = 0; i < slugs.length; i++) {
        if (!result_load(folder, slugs.items[i], &one)) {
            continue;
        }
        const bool fits = is_same_rubric(&one.card, steps);
        if (!one.is_borrowed && (fits || !have_left)) {
            roster_add(&into->everyone, &one.who);
            into->has_other_rubric |= !fits;
            into->has_other_steps |= !is_same_steps(&one.card, steps);
        }
        if (one.is_added && !have_left) {
            roster_add(&into->added, &one.who);
        }
        result_free(&one);
    }
    strings_free(&slugs);
}

/* Names change, but ids last, except for Moodle's: a team may have a student's.
 * What is added by hand is named as the staff know the student. */
static bool is_same_student(const student *sent, const student *stored,
                            bool is_adding) {
    if (sent->platform != PLATFORM_NONE) {
        return sent->platform == stored->platform &&
               sent->platform != PLATFORM_MOODLE && sent->id[0] != '\0' &&
               strcmp(sent->id, stored->id) == 0;
    }
    if (!is_adding) {
        return false;
    }
    const identity name = identity_of(sent->name);
    identity known = identity_of(plain_name(stored).chars);
    identity_add(&known, stored->id);
    identity_add(&known, name_with_id(stored).chars);
    return identities_meet(&name, &known);
}

static void recognize(const marker *self, const roster *stored, roster *class,
                      student *sent, text *error) {
    const student *found = NULL;
    for (size_t i = 0; i < stored->length; i++) {
        const student *const one = &stored->students[i];
        if (!is_same_student(sent, one, self->is_adding) ||
            roster_find(class, one->slug) != NULL) {
            continue;
        }
        if (found != NULL && sent->platform == PLATFORM_NONE) {
            text_addf(error, "\"%s\" could be %s or %s. Name it for the id.\n",
                      sent->name, name_with_id(found).chars,
                      name_with_id(one).chars);
        }
        if (found != NULL) {
            return;
        }
        found = one;
    }
    if (found != NULL && rename(spool_of(self, sent->slug).chars,
                                spool_of(self, found->slug).chars) == 0) {
        SET_STRING(sent->slug, found->slug);
        *sent = sent->platform == PLATFORM_NONE ? *found : *sent;
    }
}

static void add_missing(roster *to, const roster *from) {
    for (size_t i = 0; i < from->length; i++) {
        if (roster_find(to, from->students[i].slug) == NULL) {
            roster_add(to, &from->students[i]);
        }
    }
}

static bool has_other_deadline(const marker *self) {
    run_record last;
    const bool differs =
        run_load(self->out.chars, &last) &&
        memcmp(&last.policy, &self->rules.policy, sizeof last.policy) != 0;
    run_free(&last);
    return differs;
}

bool join_stored(const marker *self, intake_plan *plan, text *error) {
    const char *const out = self->out.chars;
    stored_class stored = {0};
    scorecard steps;
    counted_steps(self, &steps);
    read_stored(out, false, &steps, &stored);
    read_stored(left_folder(out).chars, true, &steps, &stored);
    for (size_t i = 0; i < plan->class.length; i++) {
        student *const sent = &plan->class.students[i];
        if (roster_find(&stored.everyone, sent->slug) == NULL) {
            recognize(self, &stored.everyone, &plan->class, sent, error);
        }
    }
    if (!self->is_adding) {
        add_missing(&plan->class, &stored.added);
    } else if (stored.has_other_rubric || has_other_deadline(self)) {
        text_addf(error,
                  "The class in %s was graded by other steps, points or "
                  "deadlines. Give the same RUBRIC and STEP as then, or first "
                  "grade the whole download again by this rubric.",
                  out);
    }
    plan->marked = plan->class.length;
    if (self->is_adding) {
        add_missing(&plan->class, &stored.everyone);
    }
    if (stored.has_other_steps) {
        text_add(&plan->notices,
                 "OUT held grades for other steps. Its adjustments, gradebook "
                 "and added work still apply, so give each assignment an OUT "
                 "of its own\n");
    }
    roster_free(&stored.everyone);
    roster_free(&stored.added);
    return error->length == 0;
}

bool bring_back(const char *out, const roster *class, text *error) {
    const path left = left_folder(out);
    for (size_t i = 0; i < class->length && error->length == 0; i++) {
        const char *const slug = class->students[i].slug;
        if (file_exists(result_file(left.chars, slug).chars)) {
            move_student(left.chars, out, slug, error);
        }
    }
    return error->length == 0;
}
