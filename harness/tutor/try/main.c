/* make try: builds and runs the main that a student wrote in an exercise. */
#include "explain/explain.h"
#include "tutor/try/try.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define TRY_LOG "build/logs/try.log"

/* Goes by the file's tokens, so it need not compile. */
static bool file_has_main(const char *file) {
    text code = source_read(file);
    const token_list tokens = tokens_read(text_string(&code), code.length);
    bool found = false;
    for (size_t i = 0; i + 1 < tokens.length; i++) {
        found |= token_is(&tokens.items[i], "main") &&
                 token_is(&tokens.items[i + 1], "(");
    }
    free(tokens.items);
    text_free(&code);
    return found;
}

/* Of several files with a main, the one that was saved last. */
static const course_step *step_to_try(tutor *self) {
    const course_step *latest = NULL;
    time_t latest_time = 0;
    size_t count = 0;
    for (size_t i = 0; self->chosen == NULL && i < self->all.length; i++) {
        const path file = step_source(&self->all.steps[i], self->folder.chars);
        struct stat status;
        if (stat(file.chars, &status) == 0 && file_has_main(file.chars) &&
            (count++ == 0 || status.st_mtime >= latest_time)) {
            latest = &self->all.steps[i];
            latest_time = status.st_mtime;
        }
    }
    if (count > 1) {
        say("%zu files have a main. This is the one saved last; STEP= chooses "
            "another.",
            count);
    }
    return latest != NULL ? latest : tutor_step(self);
}

static bool offer_starter(const tutor *self, const course_step *step) {
    text error = {0};
    if (!check_part_is_marked(step, PART_MAIN, &error)) {
        fputs(error.chars, stderr);
        text_free(&error);
        return false;
    }
    string_list mains = handout_parts(step, PART_MAIN);
    strings_addf(
        &mains, /* in case the handout has none */
        "#include <stdio.h>\n\nint main(void) {\n"
        "    /* Make an input, call %s on it, and print the result. */\n"
        "    printf(\"Nothing calls %s yet.\\n\");\n    return 0;\n}\n",
        step->functions[0], step->functions[0]);
    say("%s has no main yet. Add this at its end:",
        step_source(step, self->folder.chars).chars);
    printf("\n%s\n", mains.items[0]);
    say("Change the input as you like, then: make try%s",
        tutor_arguments(self, step).chars);
    strings_free(&mains);
    return true;
}

/* The advice draws on the source of the file that the finding points at. */
static void add_source(const tutor *self, const program *parts,
                       finding *found) {
    SET_STRING(found->folder, self->folder.chars);
    const stack_place *const where =
        &found->places[found->what == PROBLEM_LEAK ? PLACE_ALLOCATED
                                                   : PLACE_USED];
    /* Gathering stops at a file that cannot run, so that one is the last. */
    for (size_t i = 0; i < parts->length; i++) {
        const shared_object *const part = parts->items[i];
        if (i == 0 && part->from.step != NULL) {
            SET_STRING(found->step, part->from.step->stem);
        }
        if (where->inner.number > 0
                ? ends_with(part->from.file.chars, where->inner.file)
                : i == 0 || prevents_running(found->what)) {
            SET_PRINTABLE(found->source, text_string(&part->code));
        }
    }
}

static void say_finding(const tutor *self, const program *parts,
                        finding *found) {
    add_source(self, parts, found);
    const explanation words = explain_in_main(found);
    string_list lines = {0};
    strings_addf(&lines, "%s%s%s", screen_ink(INK_RED), words.headline,
                 screen_ink(INK_PLAIN));
    enum { LABEL_WIDTH = 10 };
    wrap_text(words.facts, LABEL_WIDTH, SIZE_MAX, &lines);
    wrap_text(words.places, LABEL_WIDTH, SIZE_MAX, &lines);
    wrap_text(words.advice, 0, SIZE_MAX, &lines);
    print_lines(&lines, 0);
    strings_free(&lines);
}

/* Returns whether the run was a success. */
static bool say_how_it_ended(const tutor *self, const program *parts,
                             try_result *result) {
    const foreground *const seen = &result->seen;
    if (seen->was_interrupted) {
        const source_line *const line = &result->found.places[PLACE_USED].inner;
        say("\nYou stopped it with Ctrl-C.");
        if (line->number > 0) {
            say("at:       %s/%s:%u: %s", self->folder.chars, line->file,
                line->number, line->code);
        }
        return false;
    }
    fputs(seen->printed > 0 ? "\n" : "", stdout);
    if (result->found.what != PROBLEM_NONE) {
        say_finding(self, parts, &result->found);
        if (seen->printed > seen->most_printed) {
            say("It had printed %d MB. By hand there is no limit.",
                TRY_OUTPUT_MEGABYTES);
        } else if (result->found.what == PROBLEM_TOO_SLOW) {
            say("The limit is %d seconds of work. By hand there is none.",
                TRY_CPU_SECONDS);
        }
        return false;
    }
    const int status = result->status;
    say("It %sended with status %d%s. The checkers found no fault in this run.",
        seen->printed > 0 ? "" : "printed nothing, and ", status,
        status == 0 ? ""
                    : ", from main's return or from exit. Any status but 0 "
                      "tells the shell that a program failed");
    if (result->valgrind == VALGRIND_UNFINISHED) {
        say("But it did not finish under Valgrind, so a leak or an "
            "uninitialised value may have been missed.");
    }
    const char *const unchecked =
        explain_unchecked(self->opened->tools.checkers);
    if (*unchecked != '\0') {
        say("%s", unchecked);
    }
    return status == 0;
}

static bool run_and_report(tutor *self, const program *parts) {
    say("%sRunning the main in%s %s", screen_ink(INK_BOLD),
        screen_ink(INK_PLAIN), parts->items[0]->from.file.chars);
    try_result result = run_checked(self->opened, parts);
    const bool ok = say_how_it_ended(self, parts, &result);
    if (result.log.length > 0 && is_about_memory(result.found.what) &&
        text_file_write(TRY_LOG, &result.log)) {
        say("Log: " TRY_LOG);
    }
    if (result.has_run && !result.seen.was_interrupted) {
        parts_show_by_hand(self->opened, parts,
                           result.valgrind == VALGRIND_FOUND_IT);
    }
    text_free(&result.log);
    return ok;
}

static bool try_step(tutor *self, const course_step *step) {
    const path file = step_source(step, self->folder.chars);
    if (file_exists(file.chars) && !file_has_main(file.chars)) {
        return offer_starter(self, step);
    }
    if (tutor_judge(self) == NULL) {
        return false;
    }
    static verdict judged;
    program parts;
    if (!parts_gather(self, step, &parts, &judged)) {
        say_finding(self, &parts, &judged.found);
        return false;
    }
    if (!strings_contain(&parts.items[0]->defines, "main")) {
        say("%s names a main, but does not define one that can be run. It "
            "needs a body, and must not be static, inside another function or "
            "switched off by an #if.",
            file.chars);
        return false;
    }
    if (judged.warnings[0] != '\0') {
        say("%s", judged.warnings);
    }
    return run_and_report(self, &parts);
}

int main(int argc, char **argv) {
    static tutor self;
    const course_step *const step =
        argc > 0 && tutor_start(&self, argv) ? step_to_try(&self) : NULL;
    const bool ok = step != NULL && try_step(&self, step);
    tutor_close_judge(&self);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
