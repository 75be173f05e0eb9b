#include "grader/author/author.h"

#include "explain/explain.h"

#include <string.h>

/* A change in exercises/ may be a new stub or somebody's work. Where it looks
 * like a stub, only its author can say. */
static bool check_stub(const course_step *step, text *report) {
    const path stub = step_source(step, STUBS_FOLDER);
    const path file = step_source(step, EXERCISES_FOLDER);
    text contents = {0};
    bool ok = false;
    if (!file_read(stub.chars, &contents)) {
        text_addf(report,
                  "%s has no stub to hand out. Once %s holds no answer:\n  "
                  "make stub STEP=%.2s\n",
                  step->stem, file.chars, step->stem);
    } else if (same_as_file(&contents,
                            step_source(step, SOLUTIONS_FOLDER).chars)) {
        text_addf(report, "%s is the reference itself, not a stub.\n",
                  stub.chars);
    } else if (is_bare_stub(file.chars) &&
               !same_as_file(&contents, file.chars)) {
        text_addf(report,
                  "%s has changed, but has no answer in it.\n"
                  "  To hand it out as it is now: make stub STEP=%.2s\n"
                  "  To go back to the old stub:  make reset STEP=%.2s\n",
                  file.chars, step->stem, step->stem);
    } else {
        ok = true;
        if (file_exists(file.chars) && !same_as_file(&contents, file.chars)) {
            text_addf(report, "Note: your changes to %s do not go out.\n",
                      file.chars);
        }
    }
    text_free(&contents);
    return ok;
}

static bool check_exists(const course_step *step, const char *kind,
                         const char *file, text *report) {
    if (!file_exists(file)) {
        text_addf(report, "%s has no %s, %s.\n", step->stem, kind, file);
    }
    return file_exists(file);
}

/* A reference goes out alone, so it may use nothing else in solutions/. */
static bool check_reference(const course_step *step, text *report) {
    const path reference = step_source(step, SOLUTIONS_FOLDER);
    const size_t before = report->length;
    string_list lines = {0};
    file_read_lines(reference.chars, &lines);
    for (size_t i = 0; i < lines.length; i++) {
        const char *const quote = strchr(lines.items[i], '"');
        if (quote != NULL && starts_with(trim(lines.items[i]), "#")) {
            const path header =
                path_of(SOLUTIONS_FOLDER "/%.*s", (int)strcspn(quote + 1, "\""),
                        quote + 1);
            if (file_exists(header.chars) && !is_folder(header.chars)) {
                text_addf(report,
                          "%s:%zu: it needs %s, which is not handed out.\n",
                          reference.chars, i + 1, header.chars);
            }
        }
    }
    strings_free(&lines);
    return report->length == before;
}

static void mention_unwritten(const course_step *step, text *report) {
    string_list hints = handout_parts(step, PART_HINT);
    if (hints.length == 0) {
        text_addf(report, "Note: %s marks no hint.\n",
                  step_handout(step).chars);
    }
    strings_free(&hints);
    if (!file_exists(step_own_tests(step, STUBS_FOLDER).chars)) {
        text_addf(report, "Note: %s marks no starter test.\n",
                  step_handout(step).chars);
    }
    string_list files = {0};
    list_unwritten(step, &files);
    for (size_t i = 0; i < files.length; i++) {
        text_addf(report, "Note: %s still says " UNWRITTEN_MARK ".\n",
                  files.items[i]);
    }
    strings_free(&files);
}

/* The compiler's first error in `file`, unless it has passed as it is now. The
 * report calls the file `name`. */
static bool check_compiles(const char *file, const char *name, text *report) {
    const digest key = digest_tree(digest_tree(0, "include"), file);
    bool ok = true;
    if (cache_load(CACHE_FOLDER "/authors", key, &ok, sizeof ok, NULL)) {
        return ok;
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
    ok = ran.output.length == 0;
    if (ok) {
        cache_store(CACHE_FOLDER "/authors", key, &ok, sizeof ok, NULL);
    } else {
        text_addf(report, "%s does not compile:\n  %s", name, ran.output.chars);
    }
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}

static bool check_all_compile(const string_list *files, text *report) {
    bool ok = true;
    for (size_t i = 0; i < files->length; i++) {
        ok &= !file_exists(files->items[i]) ||
              check_compiles(files->items[i], files->items[i], report);
    }
    return ok;
}

static bool check_handout(const course_step *step, text *report) {
    const path page = step_handout(step);
    const path starter = step_own_tests(step, STUBS_FOLDER);
    bool ok = check_part_is_marked(step, PART_HINT, report);
    ok &= check_part_is_marked(step, PART_MAIN, report);
    ok &= !file_exists(starter.chars) ||
          check_compiles(starter.chars,
                         STRING("The starter test in %s", page.chars), report);
    string_list mains = handout_parts(step, PART_MAIN);
    if (mains.length > 0) {
        const path file = step_source(step, "build/mains");
        text code = {0};
        text_addf(&code, "#include \"" COURSE_HEADER "\"\n%s", mains.items[0]);
        text_file_write(file.chars, &code);
        ok &= check_compiles(file.chars, STRING("The main in %s", page.chars),
                             report);
        text_free(&code);
    }
    strings_free(&mains);
    return ok;
}

/* If a file that students need is stale, the contract has changed. The step's
 * other files are then tried too, so that all are named at once. */
static bool check_files(const course_step *step, text *report) {
    string_list needed = {0};
    strings_addf(&needed, "tests/%s_test.c", step->stem);
    strings_addf(&needed, "tests/hidden/%s_test.c", step->stem);
    strings_addf(&needed, "tests/models/%s_model.c", step->stem);
    list_correct_answers(step, &needed);
    const path stub = step_source(step, STUBS_FOLDER);
    bool ok = !file_exists(stub.chars) ||
              check_compiles(
                  stub.chars,
                  PATH("The stub on record (renew it with make stub STEP=%.2s)",
                       step->stem),
                  report);
    ok &= check_handout(step, report);
    ok &= check_all_compile(&needed, report);
    strings_free(&needed);
    if (!ok) {
        string_list others = {0};
        strings_add(&others, step_own_tests(step, SOLUTIONS_FOLDER).chars);
        strings_add(&others, step_source(step, EXERCISES_FOLDER).chars);
        strings_add(&others, step_own_tests(step, EXERCISES_FOLDER).chars);
        list_mistakes(step, &others);
        check_all_compile(&others, report);
        strings_free(&others);
    }
    return ok;
}

static bool check_suites_pass(const course *all, step_set steps, text *report) {
    finding trouble;
    judge *const opened = judge_open(
        all, &(judge_options){SOLUTIONS_FOLDER, .seed = DEFAULT_SEED},
        &trouble);
    if (opened == NULL) {
        add_explanation(report, &trouble);
        return false;
    }
    bool ok = true;
    for (size_t i = 0; i < all->length; i++) {
        const course_step *const step = &all->steps[i];
        const verdict *const judged =
            (steps & STEP_BIT(i)) == 0 ? NULL : judge_step(opened, step);
        if (judged != NULL && judged->state != STATE_DONE) {
            text_addf(report, "tests/%s_test.c does not pass on %s:\n",
                      step->stem, step_source(step, SOLUTIONS_FOLDER).chars);
            add_explanation(report, &judged->found);
            ok = false;
        }
    }
    judge_close(opened);
    return ok;
}

bool is_ready_to_hand_out(const course *all, step_set steps,
                          const assignment *task, text *report) {
    bool ok = true;
    for (size_t i = 0; i < all->length; i++) {
        const course_step *const step = &all->steps[i];
        if ((steps & STEP_BIT(i)) == 0) {
            continue;
        }
        ok &= check_stub(step, report);
        ok &= check_exists(step, "suite", PATH("tests/%s_test.c", step->stem),
                           report);
        ok &= check_exists(step, "reference",
                           step_source(step, SOLUTIONS_FOLDER).chars, report);
        ok &= check_files(step, report);
        if ((task->references & task->graded & STEP_BIT(i)) != 0) {
            text_addf(report,
                      "STEP makes %s count, but the rubric hands out its "
                      "reference.\n",
                      step->stem);
            ok = false;
        } else if ((task->references & STEP_BIT(i)) != 0 &&
                   (step->answers & task->graded) != 0) {
            text_addf(
                report,
                "The reference of %s also answers step %s, which counts.\n",
                step->stem,
                step_list_words(all, step->answers & task->graded).chars);
            ok = false;
        } else if ((task->references & STEP_BIT(i)) != 0) {
            ok &= check_reference(step, report);
        }
        mention_unwritten(step, report);
    }
    return ok && check_suites_pass(all, steps, report);
}
