#include "grader/staff/staff.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool open_gradebook(cohort *self, char *const *argv, text *error) {
    self->book_file = option_path(argv, "GRADEBOOK", NULL);
    const bool is_given = option(argv, "GRADEBOOK", NULL) != NULL;
    const path file =
        is_given ? self->book_file : kept_gradebook(self->out.chars);
    path *const column = &self->kept.column;
    *column = one_line(option(argv, "COLUMN", is_given ? "" : column->chars));
    return (!is_given && !file_exists(file.chars)) ||
           gradebook_open(&self->book, file.chars,
                          column->chars[0] != '\0' ? column->chars : NULL,
                          error);
}

static bool find_adjustments(cohort *self, char *const *argv, text *error) {
    const path usual = path_of("%s/" ADJUSTMENTS_FILE, self->out.chars);
    path *const kept = &self->kept.adjustments;
    if (option(argv, "ADJUST", NULL) != NULL) {
        self->adjustments_file = option_path(argv, "ADJUST", NULL);
        if (realpath(self->adjustments_file.chars, kept->chars) == NULL) {
            return fail_with(error, "Cannot find ADJUST=%s: %s.",
                             self->adjustments_file.chars, strerror(errno));
        }
        /* So that OUT can be moved. */
        path full;
        if (realpath(usual.chars, full.chars) != NULL &&
            strcmp(full.chars, kept->chars) == 0) {
            kept->chars[0] = '\0';
        }
        return true;
    }
    self->adjustments_file = kept->chars[0] != '\0' ? *kept : usual;
    if (kept->chars[0] != '\0' && !file_exists(kept->chars)) {
        return fail_with(
            error,
            "The adjustments for %s were in %s, which is gone. Say where "
            "they are now with ADJUST=.",
            self->out.chars, kept->chars);
    }
    return true;
}

bool cohort_open(cohort *self, const course *all, const char *out,
                 char *const *argv, text *error) {
    *self = (cohort){.all = all, .out = path_of("%s", out)};
    return record_load(out, &self->kept, error) &&
           open_gradebook(self, argv, error) &&
           find_adjustments(self, argv, error);
}

static void forget_people(cohort *self) {
    for (size_t i = 0; i < self->adjustment_count; i++) {
        free(self->adjustments[i].comment);
    }
    free(self->adjustments);
    free(self->people);
    free(self->blank);
    text_free(&self->attention);
    self->adjustments = NULL;
    self->people = NULL;
    self->blank = NULL;
    self->adjustment_count = self->length = 0;
}

void cohort_close(cohort *self) {
    forget_people(self);
    gradebook_close(&self->book);
    record_free(&self->kept);
    strings_free(&self->lowered);
}

bool cohort_keep(const cohort *self, text *error) {
    const path copy = kept_gradebook(self->out.chars);
    if (self->book_file.chars[0] != '\0' &&
        !file_copy(self->book_file.chars, copy.chars)) {
        return fail_to(error, "write", copy.chars);
    }
    return record_save(&self->kept, self->out.chars, error);
}

static person *add_person(cohort *self, const student *who) {
    self->people = must_realloc(self->people, self->length + 1, sizeof(person));
    person *const added = &self->people[self->length++];
    *added = (person){.who = *who, .work = NO_ONE};
    SET_STRING(added->who.name, plain_name(who).chars);
    identity_add(&added->called, added->who.name);
    identity_add(&added->called, who->id);
    identity_add(&added->called, who->number);
    if (who->id[0] != '\0') {
        identity_add(&added->called, name_with_id(who).chars);
    }
    return added;
}

size_t cohort_add(cohort *self, const char *name, const char *id) {
    student who = {0};
    SET_STRING(who.name, one_line(name[0] != '\0' ? name : id).chars);
    SET_STRING(who.id, id);
    SET_STRING(who.slug, slug_of(name, id).chars);
    for (size_t i = 0; i < self->length; i++) {
        if (strcmp(self->people[i].who.slug, who.slug) == 0) {
            SET_STRING(who.slug, STRING("%.70s+%zu", who.slug, self->length));
        }
    }
    add_person(self, &who);
    return self->length - 1;
}

static void make_blank(cohort *self, const scorecard *steps) {
    self->blank = must_calloc(1, sizeof *self->blank);
    self->blank->length = steps->length;
    for (size_t i = 0; i < steps->length; i++) {
        step_score *const step = &self->blank->steps[i];
        SET_STRING(step->stem, steps->steps[i].stem);
        memcpy(step->worth, steps->steps[i].worth, sizeof step->worth);
    }
}

static void list_people(cohort *self) {
    for (size_t i = 0; i < self->adjustment_count; i++) {
        const adjustment *const row = &self->adjustments[i];
        self->people[row->person].is_listed |= row->sets || row->adds;
    }
    for (size_t i = 0; i < self->length; i++) {
        person *const one = &self->people[i];
        one->is_listed =
            !one->is_team && (one->is_listed || one->work != NO_ONE);
        for (size_t j = i + 1; j < self->length; j++) {
            tell_apart(&one->who, &self->people[j].who);
        }
    }
}

/* Such as adjustments.xlsx, which would otherwise be passed over in silence. */
static void note_unread_files(cohort *self) {
    string_list files = files_in(self->out.chars, "");
    for (size_t i = 0; i < files.length; i++) {
        const char *const name = base_name(files.items[i]);
        if (strncasecmp(name, "adjust", strlen("adjust")) == 0 &&
            !ends_with(name, "~") &&
            !files_match(files.items[i], self->adjustments_file.chars)) {
            text_addf(&self->attention,
                      "%s is not read: the adjustments are those in %s\n",
                      one_line(files.items[i]).chars,
                      one_line(self->adjustments_file.chars).chars);
        }
    }
    strings_free(&files);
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

bool cohort_enroll(cohort *self, const roster *class, const scorecard *steps,
                   const policy *rules, text *error) {
    forget_people(self);
    self->policy = *rules;
    make_blank(self, steps);
    if (rules->zone[0] != '\0' && !zone_exists(rules->zone)) {
        return fail_with(error,
                         "This machine does not know the time-zone %s. Install "
                         "tzdata: make setup grader",
                         rules->zone);
    }
    for (size_t i = 0; i < class->length; i++) {
        person *const added = add_person(self, &class->students[i]);
        added->has_submission = true;
        added->work = i;
    }
    if (self->book.platform != PLATFORM_NONE) {
        match_gradebook(self);
    }
    find_usual_due(self);
    note_unread_files(self);
    const bool ok = !file_exists(self->adjustments_file.chars) ||
                    read_adjustments(self, error);
    list_people(self);
    return ok;
}

typedef struct {
    roster class;
    scorecard steps;
} census;

static void count_result(const result *one, void *context) {
    census *const so_far = context;
    if (so_far->class.length == 0) {
        so_far->steps = one->card;
    }
    roster_add(&so_far->class, &one->who);
}

bool cohort_enroll_run(cohort *self, const run_record *run, text *error) {
    census found = {0};
    const bool ok =
        each_result(run, count_result, &found, error) &&
        cohort_enroll(self, &found.class, &found.steps, &run->policy, error);
    roster_free(&found.class);
    return ok;
}
