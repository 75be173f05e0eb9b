/* Both archives hold exercises/ as it is handed out, never anyone's work. */
#include "author/author.h"
#include "author/readiness.h"
#include "author/students.h"
#include "base/options.h"
#include "base/scratch.h"
#include "course/step_list.h"
#include "score/rubric.h"
#include "score/tarball.h"
#include "update/manifest.h"

#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define TOP_FOLDER "life-kit"
#define README "README.md"

typedef struct {
    const course *all;
    assignment task;
    text settled;   /* the rubric, with RUBRIC and STEP taken in */
    bool is_chosen; /* by either of those */
    bool is_students;
    path folder; /* of the edition in hand */
    manifest listed;
    text *report;
} edition;

static bool is_litter(const char *name) {
    static const char *const patterns[] = {
        "*~",  "*/.*.sw?", "*/#*#",       "*.orig",
        "*.o", "*.tmp",    "*/.DS_Store", "harness/edition*.txt"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i], name, 0) == 0) {
            return true;
        }
    }
    return strchr(name, '\n') != NULL;
}

static void list_kit(string_list *names) {
    static const char *const tops[] = {
        ".ci",           ".clang-format",  ".clang-tidy", ".clangd",
        ".devcontainer", ".gitattributes", ".gitignore",  ".vscode",
        "Makefile",      "README.md",      "handouts",    "harness",
        "include",       "solutions",      "tests"};
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        list_tree(".", tops[i], names);
    }
}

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
                  file_write(staged(self, name).chars, contents->chars,
                             contents->length));
}

static bool stage_copy(edition *self, const char *from, const char *name) {
    return enlist(self, name, copy_with_mode(from, staged(self, name).chars));
}

/* The README's words on this edition. */
static void add_about(text *to, const edition *self) {
    const assignment *const task = &self->task;
    text_add(to, "| This edition | |\n|---|---|\n");
    if (task->title[0] != '\0') {
        text_addf(to, "| Assignment | %s |\n", task->title);
    }
    text_addf(to, "| Steps that count | %s |\n",
              step_list_words(self->all, task->graded).chars);
    if (task->deadline[0] != '\0') {
        text_addf(to, "| Due | %s |\n", task->deadline);
    }
    if (task->references != 0) {
        text_addf(to, "| Answers in `solutions/`, to build on | %s |\n",
                  step_list_words(self->all, task->references).chars);
    }
    text_addf(to, "| Version | %s |\n", self->listed.id);
}

static bool stage_adapted(edition *self, const char *name) {
    text about = {0};
    text contents = {0};
    add_about(&about, self);
    const bool ok =
        file_read(name, &contents)
            ? adapt_for_students(name, &contents, self->task.references != 0,
                                 about.chars, self->report) &&
                  stage_text(self, name, &contents)
            : enlist(self, name, false);
    text_free(&contents);
    text_free(&about);
    return ok;
}

static bool stage_kit_file(edition *self, const char *name) {
    if (starts_with(name, STUBS_FOLDER "/") &&
        !stage_copy(self, name,
                    path_of(EXERCISES_FOLDER "%s", name + strlen(STUBS_FOLDER))
                        .chars)) {
        return false;
    }
    if (!self->is_students) {
        return (self->is_chosen && strcmp(name, DEFAULT_RUBRIC) == 0) ||
               stage_copy(self, name, name);
    }
    return !is_for_students(name) || stage_adapted(self, name);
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
    for (size_t i = 0; ok && i < self->all->length; i++) {
        const path file = step_source(&self->all->steps[i], SOLUTIONS_FOLDER);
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

static bool stage(edition *self) {
    string_list names = {0};
    list_kit(&names);
    bool ok = true;
    for (size_t i = 0; ok && i < names.length; i++) {
        const char *const name = names.items[i];
        ok = is_litter(name) || strcmp(name, README) == 0 ||
             stage_kit_file(self, name);
    }
    strings_free(&names);
    if (self->is_students || self->is_chosen) {
        ok = ok && stage_text(self, DEFAULT_RUBRIC, &self->settled);
    }
    ok = ok && (!self->is_students || stage_references(self));

    /* The README shows the version, so it comes after that. */
    choose_version(self, digest_tree(0, README));
    ok = ok && stage_kit_file(self, README);
    text listing = {0};
    manifest_write(&listing, &self->listed);
    ok = ok && stage_text(self, MANIFEST_FILE, &listing);
    text_free(&listing);
    return ok;
}

static bool make_edition(edition *self, const char *room, const char *archive) {
    const path parent = path_of("%s/%s", room, base_name(archive));
    self->folder = path_of("%s/" TOP_FOLDER, parent.chars);
    string_list top = {0};
    strings_add(&top, TOP_FOLDER);
    const bool ok =
        stage(self) && tarball_write(archive, parent.chars, &top, self->report);
    strings_free(&top);
    if (ok) {
        text_addf(
            self->report, "%s\n  version %s, %s\n", archive, self->listed.id,
            self->is_students ? "for students: no hidden tests or class grader"
                              : "for instructors: everything");
    }
    manifest_free(&self->listed);
    return ok;
}

static void describe(const edition *self, const rubric *rules) {
    const assignment *const task = &self->task;
    assignment_add_heading(self->report, task);
    text_addf(self->report,
              "Steps that count: %s, for %s points. Answers handed out: %s.\n",
              step_list_words(self->all, task->graded).chars,
              points_numeral(rubric_total(rules)).chars,
              task->references == 0
                  ? "none"
                  : step_list_words(self->all, task->references).chars);
}

bool author_dist(const course *all, char *const *argv, text *report) {
    const char *const only = option(argv, "STEP", NULL);
    const path out = option_path(argv, "OUT", "build/dist");
    edition self = {
        all, .is_chosen = only != NULL || option(argv, "RUBRIC", NULL) != NULL,
        .is_students = true, .report = report};
    rubric rules;
    if (!rubric_read(option_path(argv, "RUBRIC", DEFAULT_RUBRIC).chars, all,
                     only, &rules, &self.task, report) ||
        !is_ready_to_hand_out(all, &self.task, report)) {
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
    bool ok =
        make_edition(&self, work.folder.chars,
                     path_of("%s/life-kit-student.tar.gz", out.chars).chars);
    self.is_students = false;
    ok = ok && make_edition(&self, work.folder.chars,
                            path_of("%s/life-kit.tar.gz", out.chars).chars);
    text_free(&self.settled);
    scratch_close(&work);
    return ok;
}
