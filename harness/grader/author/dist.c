/* Both archives hold exercises/ as it is handed out, never anyone's work. */
#include "grader/author/author.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define STUDENTS_ARCHIVE KIT_NAME "-student.tar.gz"
#define INSTRUCTORS_ARCHIVE "instructors-only/ANSWERS-do-not-hand-out.tar.gz"
#define README "README.md"

typedef struct {
    readership readers;
    assignment task;
    text settled;   /* the rubric, with RUBRIC and STEP taken in */
    bool is_chosen; /* by either of those */
    path folder;    /* of the edition in hand */
    manifest listed;
    string_list given; /* the kit's files that go into it */
    text *report;
} edition;

static path staged(const edition *self, const char *name) {
    return path_of("%s/%s", self->folder.chars, name);
}

/* `was_written` says whether the file is there. */
static bool enlist(edition *self, const char *name, bool was_written) {
    if (!was_written ||
        !manifest_add(&self->listed, self->folder.chars, name)) {
        text_addf(self->report, "Cannot pack %s: %s.\n", name, strerror(errno));
        return false;
    }
    return true;
}

static bool stage_text(edition *self, const char *name, const text *contents) {
    return enlist(self, name,
                  text_file_write(staged(self, name).chars, contents));
}

static bool stage_copy(edition *self, const char *from, const char *name) {
    return enlist(self, name, copy_with_mode(from, staged(self, name).chars));
}

/* The README's words on this edition. */
static void add_about(text *to, const edition *self) {
    const assignment *const task = &self->task;
    text_add(to, "\n| This edition | |\n|---|---|\n");
    if (task->title[0] != '\0') {
        text_addf(to, "| Assignment | %s |\n", task->title);
    }
    text_addf(to, "| Steps that count | %s |\n",
              step_list_words(self->readers.all, task->graded).chars);
    if (task->deadline[0] != '\0') {
        text_addf(to, "| Due | %s |\n", task->deadline);
    }
    if (task->references != 0) {
        text_addf(to, "| Answers in `solutions/`, to build on | %s |\n",
                  step_list_words(self->readers.all, task->references).chars);
    }
    text_addf(to, "| Version | %s |\n", self->listed.id);
}

/* Reads a file as this edition has it. */
static bool read_adapted(edition *self, const char *name, text *contents) {
    if (self->readers.is_students && strcmp(name, README) == 0) {
        *contents = students_readme();
        add_about(contents, self);
    } else if (!(is_adapted(name) ? text_file_read : file_read)(name,
                                                                contents)) {
        return enlist(self, name, false);
    }
    if (!self->readers.is_students || !is_adapted(name)) {
        return true;
    }
    /* Such a mark once kept a passage from students. */
    if (ends_with(name, ".md") &&
        strstr(text_string(contents), "<!-- only") != NULL) {
        text_addf(self->report,
                  "%s has a mark <!-- only ... -->, but students now get a "
                  "page whole.\nMove what is for staff to a page of its own, "
                  "and delete the marks.\n",
                  name);
        return false;
    }
    adapt_for_students(&self->readers, name, contents,
                       self->task.references != 0);
    return true;
}

static bool stage_kit_file(edition *self, const char *name) {
    if (starts_with(name, STUBS_FOLDER "/") &&
        !stage_copy(self, name,
                    PATH(EXERCISES_FOLDER "%s", name + strlen(STUBS_FOLDER)))) {
        return false;
    }
    if (!self->readers.is_students) {
        return (self->is_chosen && strcmp(name, DEFAULT_RUBRIC) == 0) ||
               stage_copy(self, name, name);
    }
    text contents = {0};
    const bool ok = read_adapted(self, name, &contents) &&
                    stage_text(self, name, &contents);
    text_free(&contents);
    return ok;
}

static bool choose_files(edition *self, const string_list *kit) {
    string_list *const given = &self->given;
    strings_free(given);
    for (size_t i = 0; i < kit->length; i++) {
        if (is_always_given(&self->readers, kit->items[i])) {
            strings_add(given, kit->items[i]);
        }
    }
    bool ok = true;
    for (size_t i = 0; ok && i < given->length; i++) {
        text contents = {0};
        ok = read_adapted(self, given->items[i], &contents);
        add_named_files(&self->readers, given->items[i], text_string(&contents),
                        given);
        text_free(&contents);
    }
    strings_sort(given);
    return ok;
}

static bool stage_references(edition *self) {
    text note = {0};
    text_add(&note, "These are our answers to some steps that this assignment "
                    "does not grade. Your\n"
                    "later steps are judged on them, so a step that you did "
                    "not finish holds nothing\n"
                    "up. Your own files in exercises/ are left as they are.\n");
    bool ok =
        self->task.references == 0 || stage_text(self, REFERENCES_NOTE, &note);
    for (size_t i = 0; ok && i < self->readers.all->length; i++) {
        const path file =
            step_source(&self->readers.all->steps[i], SOLUTIONS_FOLDER);
        ok = (self->task.references & STEP_BIT(i)) == 0 ||
             stage_copy(self, file.chars, file.chars);
    }
    text_free(&note);
    return ok;
}

static void choose_version(edition *self, digest readme) {
    manifest *const listed = &self->listed;
    digest sum = readme;
    for (size_t i = 0; i < listed->files.length; i++) {
        sum = digest_string(sum, listed->files.items[i]);
    }
    snprintf(listed->id, sizeof listed->id, "%08" PRIx32,
             (uint32_t)(sum >> 32));
    strftime(listed->made, sizeof listed->made, "%Y-%m-%d %H:%M:%S UTC",
             gmtime(&(time_t){time(NULL)}));
    SET_STRING(listed->title, self->task.title);
    listed->first_step = (unsigned)__builtin_ctz(self->task.graded);
    listed->last_step =
        (unsigned)(MAX_STEPS - 1 - __builtin_clz(self->task.graded));
}

static bool stage(edition *self, const string_list *kit) {
    bool ok = choose_files(self, kit);
    for (size_t i = 0; ok && i < self->given.length; i++) {
        const char *const name = self->given.items[i];
        ok = strcmp(name, README) == 0 || stage_kit_file(self, name);
    }
    if (self->readers.is_students || self->is_chosen) {
        ok = ok && stage_text(self, DEFAULT_RUBRIC, &self->settled);
    }
    ok = ok && (!self->readers.is_students || stage_references(self));

    /* The README shows the version, so it comes after that. */
    choose_version(self, digest_tree(digest_tree(0, README), START_PAGE));
    ok = ok && stage_kit_file(self, README);
    text listing = {0};
    manifest_write(&listing, &self->listed);
    ok = ok && stage_text(self, MANIFEST_FILE, &listing);
    text_free(&listing);
    return ok;
}

static bool make_edition(edition *self, const string_list *kit,
                         const char *room, const char *archive) {
    const path parent = path_of("%s/%s", room, base_name(archive));
    self->folder = path_of("%s/" KIT_NAME, parent.chars);
    string_list top = {0};
    strings_add(&top, KIT_NAME);
    const bool ok = stage(self, kit) &&
                    tarball_write(archive, parent.chars, &top, self->report);
    strings_free(&top);
    if (ok) {
        text_addf(self->report, "%s\n  version %s, %s\n", archive,
                  self->listed.id,
                  self->readers.is_students
                      ? "for students: no hidden tests or class grader"
                      : "for instructors only: it has every answer");
    }
    manifest_free(&self->listed);
    return ok;
}

static void describe(const edition *self, const rubric *rules) {
    const assignment *const task = &self->task;
    assignment_add_heading(self->report, task);
    text_addf(self->report,
              "Steps that count: %s, for %s points. Answers handed out: %s.\n",
              step_list_words(self->readers.all, task->graded).chars,
              points_numeral(rubric_total(rules)).chars,
              task->references == 0
                  ? "none"
                  : step_list_words(self->readers.all, task->references).chars);
    for (size_t i = 0; i < self->readers.all->length; i++) {
        if ((self->readers.steps & STEP_BIT(i)) == 0) {
            text_addf(self->report,
                      "Kept from students until a rubric counts it: %s\n",
                      self->readers.all->steps[i].stem);
        }
    }
}

static void list_left_out(const edition *self, const string_list *kit) {
    const char *heading =
        "Left out, as no step owns them and no page links to them:\n";
    for (size_t i = 0; i < kit->length; i++) {
        if (!strings_contain(&self->given, kit->items[i])) {
            text_addf(self->report, "%s  %s\n", heading, kit->items[i]);
            heading = "";
        }
    }
}

bool author_dist(const course *all, char *const *argv, text *report) {
    const char *const only = option(argv, "STEP", NULL);
    const path out = option_path(argv, "OUT", "build/dist");
    edition self = {{all, .is_students = true},
                    .is_chosen =
                        only != NULL || option(argv, "RUBRIC", NULL) != NULL,
                    .report = report};
    rubric rules;
    bool ok = rubric_read(option_path(argv, "RUBRIC", DEFAULT_RUBRIC).chars,
                          all, only, &rules, &self.task, report);
    self.readers.steps = ok ? steps_handed_out(all, &rules, &self.task) : 0;
    if (!ok ||
        !is_ready_to_hand_out(all, self.readers.steps, &self.task, report)) {
        text_add(report, ends_with(text_string(report), "\n") ? "" : "\n");
        text_add(report, "Nothing was packed.");
        return false;
    }
    scratch work;
    if (!scratch_open(&work, "build/scratch")) {
        text_addf(report, "Cannot write in build/scratch: %s.",
                  strerror(errno));
        return false;
    }
    rubric_write(&self.settled, all, &rules, &self.task);
    describe(&self, &rules);
    string_list kit = {0};
    list_kit(&kit);
    ok = make_edition(&self, &kit, work.folder.chars,
                      PATH("%s/" STUDENTS_ARCHIVE, out.chars));
    self.readers = (readership){all, .steps = ~(step_set)0};
    ok = ok && make_edition(&self, &kit, work.folder.chars,
                            PATH("%s/" INSTRUCTORS_ARCHIVE, out.chars));
    if (ok) {
        list_left_out(&self, &kit);
    }
    strings_free(&kit);
    strings_free(&self.given);
    text_free(&self.settled);
    scratch_close(&work);
    return ok;
}
