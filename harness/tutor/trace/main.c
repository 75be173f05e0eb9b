/* make trace: one call of the student's function, line by line. */
#include "explain/explain.h"
#include "tutor/trace/trace.h"
#include "tutor/tutor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define PAGE_PARTS "harness/debugger/trace/page/"
#define STALE_NOTICE                                                           \
    "<p id=\"stale\">This page is old. The last make trace did not get to "    \
    "its end, so this shows your code as it was before. Mend what it "         \
    "reported, run it again, and reload.</p>\n"

static const char *subject_of(const verdict *judged) {
    if (judged->state != STATE_FAILING) {
        return "the first example";
    }
    return judged->replay.focus > 0 ? "the call that fails"
           : judged->test_number > 0
               ? "the first call of the test that fails"
               : "the first example, as no one call fails";
}

static void add_loop_words(const seen_line *loop, text *to) {
    text_addf(to, " It does not leave the loop at line %u", loop->line.number);
    for (size_t i = 0, told = 0; i < loop->count; i++) {
        const seen_value *const value = &loop->values[i];
        if (value->kind == SEEN_VALUE) {
            text_addf(to, "%s %s = %s",
                      told++ == 0 ? ", and in every round" : ",",
                      value->expression, value->words);
        }
    }
    text_add(to, ".");
}

/* The judge's words are used only if this run has ended as the judge's did. */
static void add_ending(const recording *made, const finding *found, text *to) {
    const moment *const last = &made->moments[made->length - 1];
    const bool is_as_judged =
        last->line == found->places[PLACE_USED].inner.number;
    if (made->ending == EVENT_RETURN) {
        text_addf(to, "%s returned%s%s.", last->function,
                  last->words[0] == '\0' ? "" : " ", last->words);
    } else if (made->ending == EVENT_TOO_DEEP) {
        text_addf(to, "The calls are now %d deep, and the trace stops here.",
                  DEEPEST_CALL);
    } else if (made->ending == EVENT_TICK) {
        text_add(to, "It was still running when the trace stopped.");
    } else if (last->kind != MOMENT_STOP) {
        text_addf(to, "The trace stops here: line %u did not come to an end.",
                  last->line);
    } else if (found->what == PROBLEM_TO_DO &&
               (is_as_judged || made->ending == EVENT_EXIT)) {
        text_addf(
            to, "It stops at the TODO on line %u. Put your code in its place.",
            last->line);
    } else if (is_as_judged) {
        text_addf(to, "It stops at line %u. %s", last->line,
                  explain(found).headline);
    } else {
        text_addf(to, "It stops at line %u, which %s.", last->line,
                  made->ending == EVENT_EXIT ? "ends the program"
                                             : "crashes or breaks a rule of C");
    }
    if (made->ending == EVENT_RETURN && found->what == PROBLEM_TO_DO) {
        text_addf(to, " %s still has a TODO.", found->name);
    }
    if (made->loop.line.number > 0) {
        add_loop_words(&made->loop, to);
    }
}

static path page_of(const course_step *step) {
    return path_of("build/trace/%s.html", step_number(step).chars);
}

/* Whatever keeps a new page from being written, the old one then says so. */
static void mark_stale(const char *file) {
    text page = {0};
    if (file_read(file, &page) &&
        !ends_with(text_string(&page), STALE_NOTICE)) {
        text_add(&page, STALE_NOTICE);
        text_file_write(file, &page);
    }
    text_free(&page);
}

/* One page that needs no other file. `heading` is members of a JSON object. */
static bool write_page(const char *file, const text *heading,
                       const recording *made) {
    text page = {0};
    bool ok = file_read(PAGE_PARTS "page.html", &page);
    text_add(&page, "<style>\n");
    ok = ok && file_read(PAGE_PARTS "page.css", &page);
    text_addf(&page,
              "</style>\n<script>\nconst trace = {%s\"moments\":[\n%s]};\n",
              heading->chars, made->json.chars);
    ok = ok && file_read(PAGE_PARTS "values.js", &page) &&
         file_read(PAGE_PARTS "memory.js", &page) &&
         file_read(PAGE_PARTS "page.js", &page);
    text_add(&page, "</script>\n");
    ok = ok && text_file_write(file, &page);
    text_free(&page);
    return ok;
}

static bool present(const tutor *self, const course_step *step,
                    const verdict *judged, const recording *made,
                    const debugged_source *code) {
    const path title = step_source(step, self->folder.chars);
    const path file = page_of(step);
    text facts = {0};
    text ending = {0};
    if (judged->state == STATE_FAILING) {
        const explanation told = explain(&judged->found);
        text_addf(&facts, "%s\n%s", told.headline, told.facts);
    }
    add_ending(made, &judged->found, &ending);

    string_list lines = {0};
    wrap_text(STRING("%s: %s", title.chars, subject_of(judged)), 4, 3, &lines);
    wrap_text(text_string(&facts), 10, 8, &lines);
    strings_add(&lines, "");
    fold_recording(made, code, &lines);
    strings_add(&lines, "");
    print_lines(&lines, 0);
    say("%s", ending.chars);
    text heading = {0};
    json_add_member(&heading, "title", title.chars);
    json_add_member(&heading, "subject", subject_of(judged));
    json_add_member(&heading, "facts", text_string(&facts));
    json_add_member(&heading, "ending", ending.chars);
    json_add_member(&heading, "source", text_string(&code->code));
    const bool ok = write_page(file.chars, &heading, made);
    if (ok) {
        say("To step through it with pictures, open %s in a browser.",
            file.chars);
    } else {
        say("%s could not be written: %s.", file.chars, strerror(errno));
    }
    strings_free(&lines);
    text_free(&heading);
    text_free(&facts);
    text_free(&ending);
    return ok;
}

static bool refuse(const tutor *self, const course_step *step,
                   const finding *why) {
    say_trouble(why);
    if (!is_our_fault(why->what)) {
        say("There is nothing to trace until that is mended. See: make test%s",
            tutor_arguments(self, step).chars);
    }
    return false;
}

static bool trace(tutor *self, const course_step *step) {
    mark_stale(page_of(step).chars);
    verdict judged = *judge_step(self->opened, step);
    if (judged.state == STATE_WAITING || judged.state == STATE_UNJUDGED ||
        prevents_running(judged.found.what)) {
        return refuse(self, step, &judged.found);
    }
    if (judged.state != STATE_FAILING) {
        judged.test_number = 0;
        judged.replay = (run_settings){.seed = self->options.seed};
    }
    finding trouble;
    session *const run = session_open(self->opened, step, &judged,
                                      PATH("%s.c", step->stem), &trouble);
    if (run == NULL) {
        return refuse(self, step, &trouble);
    }
    recording made = record(run, &judged.found);
    if (made.length == 0) {
        say("The tests did not get as far as a line of %s. See: make test%s",
            step_source(step, self->folder.chars).chars,
            tutor_arguments(self, step).chars);
    }
    const bool ok =
        made.length > 0 && present(self, step, &judged, &made, &run->source);
    free(made.moments);
    text_free(&made.json);
    session_close(run);
    return ok;
}

int main(int argc, char **argv) {
    static tutor self;
    (void)argc;
    if (!has_gdb()) {
        say(NO_GDB("trace"));
        return EXIT_FAILURE;
    }
    const course_step *const step =
        tutor_start(&self, argv) ? tutor_step(&self) : NULL;
    const bool ok =
        step != NULL && tutor_judge(&self) != NULL && trace(&self, step);
    tutor_close_judge(&self);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
