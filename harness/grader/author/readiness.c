#include "grader/author/author.h"

#include "c/c.h"
#include "explain/explain.h"

#include <string.h>

#define MARK "<details class=\""
#define ADD_FAULT(...) text_addf(&failure, __VA_ARGS__)

/* A change in exercises/ may be a new stub or somebody's work. Where it looks
 * like a stub, only its author can say. */
static void check_stub(const course_step *step) {
    const path stub = step_source(step, STUBS_FOLDER);
    const path file = step_source(step, EXERCISES_FOLDER);
    const path reference = step_source(step, SOLUTIONS_FOLDER);
    if (!file_exists(stub.chars)) {
        ADD_FAULT("%s has no stub to hand out. Once %s holds no answer:\n  "
                  "make stub STEP=%.2s\n",
                  step->stem, file.chars, step->stem);
    } else if (!is_edited(stub.chars, reference.chars)) {
        ADD_FAULT("%s is the reference itself, not a stub.\n", stub.chars);
    } else if (is_edited(file.chars, stub.chars) && is_bare_stub(file.chars)) {
        ADD_FAULT("%s has changed, but has no answer in it.\n"
                  "  To hand it out as it is now: make stub STEP=%.2s\n"
                  "  To go back to the old stub:  make reset STEP=%.2s\n",
                  file.chars, step->stem, step->stem);
    } else if (is_edited(file.chars, stub.chars)) {
        printf("Note: your changes to %s do not go out.\n", file.chars);
    }
}

static void check_exists(const course_step *step, const char *kind, path file) {
    if (!file_exists(file.chars)) {
        ADD_FAULT("%s has no %s, %s.\n", step->stem, kind, file.chars);
    }
}

/* A reference goes out alone, so it may use nothing else in solutions/. */
static void check_reference(const course_step *step) {
    const path reference = step_source(step, SOLUTIONS_FOLDER);
    string_list files = {0}; /* itself, and what it finds beside it */
    digest_with_includes(0, reference.chars, "", &files);
    for (size_t i = 1; i < files.length; i++) {
        ADD_FAULT("%s: it needs %s, which is not handed out.\n",
                  reference.chars, files.items[i]);
    }
    strings_free(&files);
}

/* The compiler's first error in `file`, unless it has passed as it is now. The
 * report calls the file `name`. */
static void check_compiles(const char *file, const char *name) {
    const digest key = digest_tree(digest_tree(0, "include"), file);
    bool ok = true;
    if (!file_exists(file) ||
        cache_load(CACHE_FOLDER "/authors", key, &ok, sizeof ok, NULL)) {
        return;
    }
    string_list argv = shell_argv(
        "LC_ALL=C ${CC:-cc} $CPPFLAGS -std=gnu11 -fsyntax-only -Iinclude "
        "-Iharness -Itests "
        "$(${PKG_CONFIG:-pkg-config} --cflags check) -Werror=int-conversion "
        "-Werror=implicit-function-declaration "
        "-Werror=incompatible-pointer-types \"$0\" 2>&1 | "
        "sed -n '/error: /{s/.*error: //p;q;}'");
    strings_add(&argv, file);
    process_result ran = process_run(&(command){.argv = argv.items});
    if (ran.output.length == 0) {
        cache_store(CACHE_FOLDER "/authors", key, &ok, sizeof ok, NULL);
    } else {
        ADD_FAULT("%s does not compile:\n  %s", name, ran.output.chars);
    }
    process_result_free(&ran);
    strings_free(&argv);
}

/* One that has a function under an old name still compiles. */
static void check_answer(const course_step *step, const char *file,
                         const char *name) {
    text code = source_read(file);
    outline defined = outline_read(&code);
    check_compiles(file, name);
    for (size_t i = 0; code.length > 0 && i < step->function_count; i++) {
        if (outline_find(&defined, step->functions[i]) == NULL) {
            ADD_FAULT("%s does not define %s.\n", name, step->functions[i]);
        }
    }
    outline_free(&defined);
    text_free(&code);
}

static void check_tests(path file) {
    check_compiles(file.chars, file.chars);
}

/* Partial credit goes by the functions that a model calls. */
static void check_model(const course_step *step) {
    const path file = path_of("tests/models/%s_model.c", step->stem);
    text code = source_read(file.chars);
    check_tests(file);
    for (size_t i = 0; code.length > 0 && i < step->function_count; i++) {
        if (!has_part(code.chars, step->functions[i])) {
            ADD_FAULT("%s must call %s too.\n", file.chars, step->functions[i]);
        }
    }
    text_free(&code);
}

static void check_handout(const course_step *step) {
    const path page = step_handout(step);
    const path starter = step_own_tests(step, STUBS_FOLDER);
    string_list hints = handout_parts(step, PART_HINT, &failure);
    string_list mains = handout_parts(step, PART_MAIN, &failure);
    check_compiles(starter.chars, STRING("The starter test in %s", page.chars));
    if (mains.length > 0) {
        const path file = step_source(step, "build/mains");
        text code =
            text_of("#include \"" COURSE_HEADER "\"\n%s", mains.items[0]);
        output_text(file.chars, &code);
        check_compiles(file.chars, STRING("The main in %s", page.chars));
    }
    text whole = source_read(page.chars);
    for (const char *at = text_string(&whole); (at = strstr(at, MARK));) {
        at += strlen(MARK);
        if (!FOR_ANY(starts_with, at, "hint\"", "main\"", "starter\"")) {
            ADD_FAULT("%s: \"%.*s\" is none of hint, main and starter.\n",
                      page.chars, (int)strcspn(at, "\"\n"), at);
        }
    }
    text_free(&whole);
    if (hints.length == 0) {
        printf("Note: %s marks no hint.\n", page.chars);
    }
    if (!file_exists(starter.chars)) {
        printf("Note: %s marks no starter test.\n", page.chars);
    }
    strings_free(&hints);
    strings_free(&mains);
}

/* What is in exercises/ may be somebody's work, so it is tried only if another
 * file shows that the contract has changed. */
static void check_files(const course_step *step) {
    const size_t before = failure.length;
    check_answer(step, step_source(step, STUBS_FOLDER).chars,
                 PATH("The stub on record (renew it with make stub STEP=%.2s)",
                      step->stem));
    check_handout(step);
    check_tests(path_of("tests/%s_test.c", step->stem));
    check_tests(path_of("tests/hidden/%s_test.c", step->stem));
    check_model(step);
    check_tests(step_own_tests(step, SOLUTIONS_FOLDER));
    string_list answers = {0};
    list_every_right_answer(step, &answers);
    const size_t right = answers.length;
    list_mistakes(step, &answers);
    for (size_t i = 0; i < answers.length; i++) {
        text nudge = {0}; /* A mistake with none may be meant not to build. */
        if (i < right || mistake_field(answers.items[i], "Nudge", &nudge)) {
            check_answer(step, answers.items[i], answers.items[i]);
        }
        text_free(&nudge);
    }
    strings_free(&answers);
    if (failure.length > before) {
        const path exercise = step_source(step, EXERCISES_FOLDER);
        check_answer(step, exercise.chars, exercise.chars);
        check_tests(step_own_tests(step, EXERCISES_FOLDER));
    }
}

static judge *must_open_judge(const course *all, const char *folder) {
    finding trouble;
    judge *const opened = judge_open(
        all, &(judge_options){folder, .seed = DEFAULT_SEED}, &trouble);
    if (opened == NULL) {
        add_explanation(&failure, &trouble);
        die("Nothing was changed.");
    }
    return opened;
}

static void check_suites_pass(const edition *self) {
    judge *const opened = must_open_judge(self->all, SOLUTIONS_FOLDER);
    for (size_t i = 0; i < self->all->length; i++) {
        const course_step *const step = &self->all->steps[i];
        if ((self->steps & STEP_BIT(i)) != 0 &&
            judge_step(opened, step)->state != STATE_DONE) {
            ADD_FAULT("tests/%s_test.c, or its model, does not pass on %s:\n",
                      step->stem, step_source(step, SOLUTIONS_FOLDER).chars);
            add_explanation(&failure, &judge_step(opened, step)->found);
        }
    }
    judge_close(opened);
}

void check_readiness(const edition *self) {
    const course *const all = self->all;
    const rubric *const task = &self->task;
    bool has_sound_advice = true;
    for (size_t i = 0; i < all->length; i++) {
        const course_step *const step = &all->steps[i];
        const bool is_answered = (task->references & STEP_BIT(i)) != 0;
        if ((self->steps & STEP_BIT(i)) == 0) {
            continue;
        }
        check_stub(step);
        check_exists(step, "suite", path_of("tests/%s_test.c", step->stem));
        check_exists(step, "reference", step_source(step, SOLUTIONS_FOLDER));
        check_files(step);
        if (is_answered && (task->graded & STEP_BIT(i)) != 0) {
            ADD_FAULT("STEP makes %s count, but the rubric hands out its "
                      "reference.\n",
                      step->stem);
        } else if (is_answered && (step->answers & task->graded) != 0) {
            ADD_FAULT(
                "The reference of %s also answers step %s, which counts.\n",
                step->stem,
                step_list_words(all, step->answers & task->graded).chars);
        } else if (is_answered) {
            check_reference(step);
        }
        mention_unwritten(step);
        has_sound_advice = advice_is_sound(step->stem);
    }
    if (!has_sound_advice) {
        ADD_FAULT("Mend the rows that are named above.\n");
    } else if (failure.length == 0) {
        check_suites_pass(self);
    }
}

void author_stub(const course *all, char *const *argv) {
    const course_step *const step = course_find(all, option(argv, "STEP", ""));
    if (step == NULL) {
        die("Name one step, as in: make stub STEP=%.2s",
            all->steps[all->length - 1].stem);
    }
    const path file = step_source(step, EXERCISES_FOLDER);
    const path copy = step_source(step, STUBS_FOLDER);
    judge *const opened = must_open_judge(all, EXERCISES_FOLDER);
    const step_state state = judge_step(opened, step)->state;
    judge_close(opened);
    if (state != STATE_TO_DO) {
        die("%s is no stub, so nothing was changed. A stub compiles "
            "and\nreaches a TODO, so that this calls it \"to do\": make test "
            "STEP=%.2s",
            file.chars, step->stem);
    }
    must_be_able(file_copy(file.chars, copy.chars), "write", copy.chars);
    printf("Students will get %s as it is now.\n", file.chars);
}
