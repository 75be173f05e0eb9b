/* Both archives hold exercises/ as it is handed out, never anyone's work. */
#include "grader/author/author.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#define STUDENTS_ARCHIVE KIT_NAME "-student.tar.gz"
#define INSTRUCTORS_ARCHIVE "instructors-only/ANSWERS-do-not-hand-out.tar.gz"

static void stage_copy(const char *top, const char *from, const char *name) {
    must_be_able(copy_with_mode(from, PATH("%s/%s", top, name)), "pack", name);
}

static void stage_references(const edition *self, const char *top) {
    text note =
        text_of("These are our answers to some steps that this assignment "
                "does not grade. Your\n"
                "later steps are judged on them, so a step that you did "
                "not finish holds nothing\n"
                "up. Your own files in exercises/ are left as they are.\n");
    output_text(PATH("%s/" REFERENCES_NOTE, top), &note);
    for (size_t i = 0; i < self->all->length; i++) {
        const path file = step_source(&self->all->steps[i], SOLUTIONS_FOLDER);
        if ((self->task.references & STEP_BIT(i)) != 0) {
            stage_copy(top, file.chars, file.chars);
        }
    }
}

/* `rules` take the place of the kit's own rubric, unless they are NULL. */
static void stage(const edition *self, const string_list *files,
                  const rubric *rules, const char *top) {
    for (size_t i = 0; i < files->length; i++) {
        const char *const name = files->items[i];
        if (starts_with(name, STUBS_FOLDER "/")) {
            stage_copy(
                top, name,
                PATH(EXERCISES_FOLDER "%s", name + strlen(STUBS_FOLDER)));
        }
        if (self->is_students) {
            text contents = contents_in(self, name);
            output_text(PATH("%s/%s", top, name), &contents);
        } else {
            stage_copy(top, name, name);
        }
    }
    if (rules != NULL) {
        text written = {0};
        rubric_write(&written, self->all, rules);
        output_text(PATH("%s/" DEFAULT_RUBRIC, top), &written);
    }
    if (self->is_students && self->task.references != 0) {
        stage_references(self, top);
    }
}

/* Of what has been staged. */
static manifest take_manifest(const rubric *task, const char *top) {
    manifest listed = {
        .first_step = (unsigned)__builtin_ctz(task->graded),
        .last_step = (unsigned)(MAX_STEPS - 1 - __builtin_clz(task->graded))};
    string_list names = {0};
    list_tree(top, ".", &names);
    digest sum = 0;
    for (size_t i = 0; i < names.length; i++) {
        const char *const name = names.items[i] + strlen("./");
        must_be_able(manifest_add(&listed, PATH("%s/%s", top, name), name),
                     "pack", name);
        sum = digest_string(sum, listed.files.items[i]);
    }
    strings_free(&names);
    SET_STRING(listed.id, STRING("%08" PRIx32, (uint32_t)(sum >> 32)));
    SET_STRING(listed.title, task->title);
    strftime(listed.made, sizeof listed.made, "%Y-%m-%d %H:%M:%S UTC",
             gmtime(&(time_t){time(NULL)}));
    return listed;
}

/* Ends the students' README with a table of this edition. That shows the
 * version, and so is no part of it. */
static void add_about(const edition *self, const char *top, manifest *listed) {
    const rubric *const task = &self->task;
    const short_string counted = step_list_words(self->all, task->graded);
    const short_string answered = step_list_words(self->all, task->references);
    const char *const rows[][2] = {
        {"Assignment", task->title},
        {"Steps that count", counted.chars},
        {"Due", task->deadline},
        {"Answers in `solutions/`, to build on", answered.chars},
        {"Version", listed->id}};
    text page = contents_in(self, "README.md");
    text_add(&page, "\n| This edition | |\n|---|---|\n");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (*rows[i][1] != '\0') {
            text_addf(&page, "| %s | %s |\n", rows[i][0], rows[i][1]);
        }
    }
    output_text(PATH("%s/README.md", top), &page);
    strings_free(&listed->files);
    listed->files = take_manifest(task, top).files;
}

static void pack(const edition *self, const string_list *files,
                 const rubric *rules, const char *room, const char *archive) {
    const path parent = path_of("%s/%s", room, base_name(archive));
    const path top = path_of("%s/" KIT_NAME, parent.chars);
    stage(self, files, rules, top.chars);
    manifest listed = take_manifest(&self->task, top.chars);
    if (self->is_students) {
        add_about(self, top.chars, &listed);
    }
    must_be_able(manifest_write(PATH("%s/" MANIFEST_FILE, top.chars), &listed),
                 "pack", MANIFEST_FILE);
    string_list names = split_words(KIT_NAME);
    must(tarball_write(archive, parent.chars, &names, &failure));
    printf("%s\n  version %s, %s\n", archive, listed.id,
           self->is_students ? "for students: no hidden tests or class grader"
                             : "for instructors only: it has every answer");
    strings_free(&names);
    strings_free(&listed.files);
}

static void describe(const edition *self) {
    const course *const all = self->all;
    const rubric *const task = &self->task;
    text heading = {0};
    assignment_add_heading(&heading, task);
    printf("%sSteps that count: %s, for %s points. Answers handed out: %s.\n",
           text_string(&heading), step_list_words(all, task->graded).chars,
           POINTS(rubric_total(task)),
           task->references == 0
               ? "none"
               : step_list_words(all, task->references).chars);
    for (size_t i = 0; i < all->length; i++) {
        if ((self->steps & STEP_BIT(i)) == 0) {
            printf("Kept from students until a rubric counts it: %s\n",
                   all->steps[i].stem);
        }
    }
    text_free(&heading);
}

void author_dist(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", "build/dist");
    const bool is_chosen =
        option(argv, "STEP", NULL) || option(argv, "RUBRIC", NULL);
    edition students = {all, .is_students = true};
    rubric *const rules = &students.task;
    if (rubric_given(argv, all, rules, &failure) &&
        rules_are_sound(all, rules->on_code, true, &failure)) {
        students.steps = steps_handed_out(all, rules);
        check_readiness(&students);
    }
    if (failure.length > 0) {
        die("%sNothing was packed.",
            ends_with(failure.chars, "\n") ? "" : "\n");
    }
    scratch work;
    must_be_able(scratch_open(&work, "build/scratch"), "write in",
                 "build/scratch");
    remove_on_failure(work.folder.chars);
    describe(&students);
    const edition full = {all, students.task, .steps = ~(step_set)0};
    string_list kit = list_kit();
    string_list some = edition_files(&students, &kit);
    string_list most = edition_files(&full, &kit);
    pack(&students, &some, rules, work.folder.chars,
         PATH("%s/" STUDENTS_ARCHIVE, out.chars));
    pack(&full, &most, is_chosen ? rules : NULL, work.folder.chars,
         PATH("%s/" INSTRUCTORS_ARCHIVE, out.chars));
    const char *heading =
        "Left out, as no step owns them and no page links to them:\n";
    for (size_t i = 0; i < kit.length; i++) {
        if (!strings_contain(&most, kit.items[i])) {
            printf("%s  %s\n", heading, kit.items[i]);
            heading = "";
        }
    }
    strings_free(&kit);
    strings_free(&some);
    strings_free(&most);
    scratch_close(&work);
}
