#include "grader/staff/staff.h"

#include <stdlib.h>
#include <string.h>

static void add_person(cohort *self, const student *who, size_t work) {
    person added = {*who, .called = identity_of_student(who), .work = work,
                    .has_submission = work != NO_ONE};
    SET_STRING(added.who.name, plain_name(who).chars);
    APPEND(self->people, self->length, added);
}

size_t cohort_find(const cohort *self, const char *slug) {
    for (size_t i = 0; i < self->length; i++) {
        if (strcmp(self->people[i].who.slug, slug) == 0) {
            return i;
        }
    }
    return NO_ONE;
}

size_t cohort_add(cohort *self, const char *name, const char *id) {
    student who = {0};
    SET_STRING(who.name, LINE(name[0] != '\0' ? name : id));
    SET_STRING(who.id, id);
    SET_STRING(who.slug, slug_of(name, id).chars);
    if (cohort_find(self, who.slug) != NO_ONE) {
        SET_STRING(who.slug, STRING("%.70s+%zu", who.slug, self->length));
    }
    add_person(self, &who, NO_ONE);
    return self->length - 1;
}

static int compare_slugs(const void *a, const void *b) {
    return strcmp((*(const person *const *)a)->who.slug,
                  (*(const person *const *)b)->who.slug);
}

static void list_people(cohort *self) {
    for (size_t i = 0; i < self->adjustment_count; i++) {
        const adjustment *const row = &self->adjustments[i];
        self->people[row->person].is_listed |= row->sets || row->adds;
    }
    self->order = must_calloc(self->length + 1, sizeof(const person *));
    for (size_t i = 0; i < self->length; i++) {
        person *const one = &self->people[i];
        self->order[i] = one;
        one->is_listed =
            !one->is_team && (one->is_listed || one->work != NO_ONE);
        for (size_t j = i + 1; j < self->length; j++) {
            tell_apart(&one->who, &self->people[j].who);
        }
    }
    qsort(self->order, self->length, sizeof(const person *), compare_slugs);
}

static void find_usual_due(cohort *self) {
    const policy *const rules = &self->policy;
    self->usual_due = worksheet_usual_due(&self->book, rules);
    if (self->usual_due != 0 && rules->due != 0 &&
        self->usual_due != rules->due) {
        text_addf(&self->attention,
                  "The deadlines differ: the worksheet has %s for most, and "
                  "the rubric %s. The rubric's counts\n",
                  date_on_clock(self->usual_due, rules->zone).chars,
                  date_on_clock(rules->due, rules->zone).chars);
    }
}

scorecard blank_card(const scorecard *like) {
    const scorecard blank = {must_calloc(like->length, sizeof(step_score)),
                             like->length};
    for (size_t i = 0; i < like->length; i++) {
        step_score *const step = &blank.steps[i];
        SET_STRING(step->stem, like->steps[i].stem);
        memcpy(step->worth, like->steps[i].worth, sizeof step->worth);
    }
    return blank;
}

cohort *cohort_open(const course *all, const run_record *run, char *const *argv,
                    const roster *students, const scorecard *steps) {
    cohort *const self = must_calloc(1, sizeof *self);
    self->all = all;
    self->out = run->out;
    self->policy = run->policy;
    self->blank = blank_card(steps);
    record_load(self, argv);
    if (run->policy.zone[0] != '\0' && !zone_exists(run->policy.zone)) {
        die("This machine does not know the time-zone %s. Install "
            "tzdata: make setup grader",
            run->policy.zone);
    }
    for (size_t i = 0; i < students->length; i++) {
        add_person(self, &students->students[i], i);
    }
    if (self->book.platform != PLATFORM_NONE) {
        match_gradebook(self);
    }
    find_usual_due(self);
    read_adjustments(self);
    list_people(self);
    return self;
}

cohort *cohort_of_run(const course *all, const run_record *run,
                      char *const *argv) {
    roster students = {0};
    result one = {0};
    /* Each result has the same steps. */
    for (size_t i = 0; i < run->slugs.length; i++) {
        result_free(&one);
        result_require(run->out.chars, run->slugs.items[i], &one);
        roster_add(&students, &one.who);
    }
    cohort *const self = cohort_open(all, run, argv, &students, &one.card);
    result_free(&one);
    roster_free(&students);
    return self;
}

void cohort_close(cohort *owned) {
    for (size_t i = 0; i < owned->adjustment_count; i++) {
        text_free(&owned->adjustments[i].comment);
    }
    free(owned->adjustments);
    text_free(&owned->sources);
    free(owned->blank.steps);
    free(owned->people);
    free(owned->order);
    text_free(&owned->attention);
    gradebook_close(&owned->book);
    json_decref(owned->written);
    free(owned);
}
