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

static void offer_starter(tutor *self, const course_step *step) {
    string_list mains = tutor_parts(step, PART_MAIN);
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
}

/* The advice draws on the source of the file that the finding points at. */
static void say_finding(const trial *self, finding found) {
    const source_line *const line =
        &found.places[found.what == PROBLEM_LEAK ? PLACE_ALLOCATED : PLACE_USED]
             .inner;
    SET_STRING(found.folder, self->owner->folder.chars);
    /* Gathering stops at a file that cannot run, so that one is the last. */
    for (size_t i = 0; i < self->parts.length; i++) {
        const shared_object *const part = self->parts.items[i];
        SET_STRING(found.step, self->parts.items[0]->from.step->stem);
        if (line->number > 0 ? ends_with(part->from.file.chars, line->file)
                             : i == 0 || prevents_running(found.what)) {
            SET_PRINTABLE(found.source, text_string(&part->code));
        }
    }
    const explanation words = explain_in_main(&found);
    print_line(inked(INK_RED, words.headline).chars);
    print_wrapped(words.facts, LABEL_WIDTH);
    print_wrapped(words.places, LABEL_WIDTH);
    print_wrapped(words.advice, 0);
}

void give_up_trying(const trial *self, finding why) {
    say_finding(self, why);
    tutor_close_judge(self->owner);
    exit(EXIT_FAILURE);
}

/* Compiles the file, and inspects it as make test does. */
static void add_part(trial *self, const course_step *step, bool is_own,
                     verdict *judged) {
    const recipe wanted = step_recipe(self->with, step, is_own,
                                      flavor_for(main_checker(self->with)));
    if (!file_exists(wanted.file.chars)) {
        finding_set(&judged->found, PROBLEM_MISSING_FILE, wanted.file.chars,
                    "");
        give_up_trying(self, judged->found);
    }
    const shared_object *const part =
        object_get(self->with, &wanted, &judged->found);
    self->parts.items[self->parts.length] = part;
    self->parts.length += part != NULL;
    if (part == NULL || (is_own && !inspect(self->with, part, judged))) {
        give_up_trying(self, judged->found);
    }
}

static bool is_called_by(const program *parts, const course_step *step) {
    bool is_called = false;
    for (size_t i = 0; i < parts->length; i++) {
        for (size_t k = 0; k < step->function_count; k++) {
            is_called |=
                strings_contain(&parts->items[i]->needs, step->functions[k]);
        }
    }
    return is_called;
}

/* An earlier step is the student's own, unless that is not done and solutions/
 * has it. */
static void gather_parts(trial *self, const course_step *step) {
    verdict judged = {0};
    add_part(self, step, true, &judged);
    for (size_t i = step->index; i-- > 0;) {
        const course_step *const earlier = &self->owner->all.steps[i];
        if (!is_called_by(&self->parts, earlier)) {
            continue;
        }
        const bool is_done = tutor_is_done(self->owner, earlier);
        const bool is_own =
            is_done ||
            !file_exists(step_source(earlier, SOLUTIONS_FOLDER).chars);
        if (!is_done) {
            say("Your %s is not done, %s.", earlier->stem,
                is_own ? "but this calls it and uses it as it is"
                       : "so the reference stands in for it");
        }
        add_part(self, earlier, is_own, &judged);
    }
    if (!strings_contain(&self->parts.items[0]->defines, "main")) {
        give_up("%s names a main, but does not define one that can be run. It "
                "needs a body, and must not be static, inside another function "
                "or switched off by an #if.",
                self->parts.items[0]->from.file.chars);
    }
    print_wrapped(judged.warnings, 0);
}

static void say_fault(const trial *self) {
    say_finding(self, self->found);
    if (self->seen.printed > self->seen.most_printed) {
        say("It had printed %d MB. By hand there is no limit.",
            TRY_OUTPUT_MEGABYTES);
    } else if (self->found.what == PROBLEM_TOO_SLOW) {
        say("The limit is %d seconds of work. By hand there is none.",
            TRY_CPU_SECONDS);
    }
    if (self->log.length > 0 && is_about_memory(self->found.what) &&
        text_file_write(TRY_LOG, &self->log)) {
        say("Log: " TRY_LOG);
    }
}

static void say_status(const trial *self) {
    say("It %sended with status %d%s. The checkers found no fault in this run.",
        self->seen.printed > 0 ? "" : "printed nothing, and ", self->status,
        self->status == 0
            ? ""
            : ", from main's return or from exit. Any status but 0 "
              "tells the shell that a program failed");
    if (self->valgrind_is_unfinished) {
        say("But it did not finish under Valgrind, so a leak or an "
            "uninitialised value may have been missed.");
    }
    print_wrapped(explain_unchecked(self->with->tools.checkers), 0);
}

static bool try_main(tutor *owner) {
    const course_step *const step = step_to_try(owner);
    const path file = step_source(step, owner->folder.chars);
    if (file_exists(file.chars) && !file_has_main(file.chars)) {
        offer_starter(owner, step);
        return true;
    }
    trial self = {.owner = owner, .with = tutor_judge(owner)};
    gather_parts(&self, step);
    say("%s %s", inked(INK_BOLD, "Running the main in").chars, file.chars);
    run_checked(&self);
    const source_line *const line = &self.found.places[PLACE_USED].inner;
    if (self.seen.was_interrupted) {
        give_up("\nYou stopped it with Ctrl-C.\n%s",
                line->number == 0
                    ? ""
                    : STRING("at:       %s/%s:%u: %s", owner->folder.chars,
                             line->file, line->number, line->code));
    }
    fputs(self.seen.printed > 0 ? "\n" : "", stdout);
    (self.found.what == PROBLEM_NONE ? say_status : say_fault)(&self);
    show_by_hand(&self);
    text_free(&self.log);
    return self.found.what == PROBLEM_NONE && self.status == 0;
}

int main(int argc, char **argv) {
    (void)argc;
    return tutor_run(argv, try_main);
}
