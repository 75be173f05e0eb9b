/* Both archives hold exercises/ as it is handed out, never anyone's work. */
#include "grader/author/author.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#define STUDENTS_ARCHIVE KIT_NAME "-student.tar.gz"
#define INSTRUCTORS_ARCHIVE "instructors-only/ANSWERS-do-not-hand-out.tar.gz"
#define README "README.md"

typedef struct {
    readership readers;
    assignment task;
    rubric rules;   /* with RUBRIC and STEP taken in */
    bool is_chosen; /* by either of those */
    path folder;    /* of the edition in hand */
    manifest listed;
    string_list given; /* the kit's files that go into it */
} edition;

static void stage_copy(edition *self, const char *from, const char *name) {
    const char *const folder = self->folder.chars;
    must_be_able(copy_with_mode(from, PATH("%s/%s", folder, name)) &&
                     manifest_add(&self->listed, folder, name),
                 "pack", name);
}

/* Frees `contents`. */
static void stage_text(edition *self, const char *name, text *contents) {
    const char *const folder = self->folder.chars;
    output_text(PATH("%s/%s", folder, name), contents);
    must_be_able(manifest_add(&self->listed, folder, name), "pack", name);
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

/* A file as this edition has it. */
static text adapted(const edition *self, const char *name) {
    text contents = {0};
    if (self->readers.is_students && strcmp(name, README) == 0) {
        contents = students_readme();
        add_about(&contents, self);
    } else {
        must_be_able(
            (is_adapted(name) ? text_file_read : file_read)(name, &contents),
            "pack", name);
    }
    if (!self->readers.is_students || !is_adapted(name)) {
        return contents;
    }
    /* Such a mark once kept a passage from students. */
    if (ends_with(name, ".md") &&
        has_part(text_string(&contents), "<!-- only")) {
        die("%s has a mark <!-- only ... -->, but students now get a "
            "page whole.\nMove what is for staff to a page of its own, "
            "and delete the marks.",
            name);
    }
    adapt_for_students(&self->readers, name, &contents,
                       self->task.references != 0);
    return contents;
}

static void stage_kit_file(edition *self, const char *name) {
    if (starts_with(name, STUBS_FOLDER "/")) {
        stage_copy(self, name,
                   PATH(EXERCISES_FOLDER "%s", name + strlen(STUBS_FOLDER)));
    }
    if (self->readers.is_students) {
        text contents = adapted(self, name);
        stage_text(self, name, &contents);
    } else if (!self->is_chosen || strcmp(name, DEFAULT_RUBRIC) != 0) {
        stage_copy(self, name, name);
    }
}

static void choose_files(edition *self, const string_list *kit) {
    string_list *const given = &self->given;
    strings_free(given);
    for (size_t i = 0; i < kit->length; i++) {
        if (is_always_given(&self->readers, kit->items[i])) {
            strings_add(given, kit->items[i]);
        }
    }
    for (size_t i = 0; i < given->length; i++) {
        text contents = adapted(self, given->items[i]);
        add_named_files(&self->readers, given->items[i], text_string(&contents),
                        given);
        text_free(&contents);
    }
    strings_sort(given);
}

static void stage_references(edition *self) {
    const course *const all = self->readers.all;
    text note = {0};
    text_add(&note, "These are our answers to some steps that this assignment "
                    "does not grade. Your\n"
                    "later steps are judged on them, so a step that you did "
                    "not finish holds nothing\n"
                    "up. Your own files in exercises/ are left as they are.\n");
    stage_text(self, REFERENCES_NOTE, &note);
    for (size_t i = 0; i < all->length; i++) {
        const path file = step_source(&all->steps[i], SOLUTIONS_FOLDER);
        if ((self->task.references & STEP_BIT(i)) != 0) {
            stage_copy(self, file.chars, file.chars);
        }
    }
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

static void make_edition(edition *self, const string_list *kit,
                         const char *room, const char *archive) {
    const bool is_students = self->readers.is_students;
    const path parent = path_of("%s/%s", room, base_name(archive));
    self->folder = path_of("%s/" KIT_NAME, parent.chars);
    choose_files(self, kit);
    for (size_t i = 0; i < self->given.length; i++) {
        if (strcmp(self->given.items[i], README) != 0) {
            stage_kit_file(self, self->given.items[i]);
        }
    }
    text made = {0};
    if (is_students || self->is_chosen) {
        rubric_write(&made, self->readers.all, &self->rules, &self->task);
        stage_text(self, DEFAULT_RUBRIC, &made);
    }
    if (is_students && self->task.references != 0) {
        stage_references(self);
    }
    /* The README shows the version, so it comes after that. */
    choose_version(self, digest_tree(digest_tree(0, README), START_PAGE));
    stage_kit_file(self, README);
    manifest_write(&made, &self->listed);
    stage_text(self, MANIFEST_FILE, &made);
    string_list top = split_words(KIT_NAME);
    must(tarball_write(archive, parent.chars, &top, &failure));
    printf("%s\n  version %s, %s\n", archive, self->listed.id,
           is_students ? "for students: no hidden tests or class grader"
                       : "for instructors only: it has every answer");
    strings_free(&top);
    manifest_free(&self->listed);
}

static void describe(const edition *self) {
    const course *const all = self->readers.all;
    const assignment *const task = &self->task;
    text heading = {0};
    assignment_add_heading(&heading, task);
    printf("%sSteps that count: %s, for %s points. Answers handed out: %s.\n",
           text_string(&heading), step_list_words(all, task->graded).chars,
           POINTS(rubric_total(&self->rules)),
           task->references == 0
               ? "none"
               : step_list_words(all, task->references).chars);
    for (size_t i = 0; i < all->length; i++) {
        if ((self->readers.steps & STEP_BIT(i)) == 0) {
            printf("Kept from students until a rubric counts it: %s\n",
                   all->steps[i].stem);
        }
    }
    text_free(&heading);
}

void author_dist(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", "build/dist");
    edition self = {{all, .is_students = true},
                    .is_chosen = option(argv, "STEP", NULL) ||
                                 option(argv, "RUBRIC", NULL)};
    if (rubric_given(argv, all, &self.rules, &self.task, &failure) &&
        rules_are_sound(all, self.rules.on_code, true, &failure)) {
        self.readers.steps = steps_handed_out(all, &self.rules, &self.task);
        check_readiness(all, self.readers.steps, &self.task);
    }
    if (failure.length > 0) {
        die("%sNothing was packed.",
            ends_with(failure.chars, "\n") ? "" : "\n");
    }
    scratch work;
    must_be_able(scratch_open(&work, "build/scratch"), "write in",
                 "build/scratch");
    remove_on_failure(work.folder.chars);
    describe(&self);
    string_list kit = {0};
    list_kit(&kit);
    make_edition(&self, &kit, work.folder.chars,
                 PATH("%s/" STUDENTS_ARCHIVE, out.chars));
    self.readers = (readership){all, .steps = ~(step_set)0};
    make_edition(&self, &kit, work.folder.chars,
                 PATH("%s/" INSTRUCTORS_ARCHIVE, out.chars));
    const char *heading =
        "Left out, as no step owns them and no page links to them:\n";
    for (size_t i = 0; i < kit.length; i++) {
        if (!strings_contain(&self.given, kit.items[i])) {
            printf("%s  %s\n", heading, kit.items[i]);
            heading = "";
        }
    }
    strings_free(&kit);
    strings_free(&self.given);
    scratch_close(&work);
}
