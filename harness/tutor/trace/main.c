/* make trace: one call of the student's function, line by line. */
#include "explain/explain.h"
#include "tutor/trace/trace.h"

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
    if (made->seen.loop.line.number > 0) {
        add_loop_words(&made->seen.loop, to);
    }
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

/* One page that needs no other file. `script` is the members of an object. */
static bool write_page(const char *file, const text *script) {
    text page = {0};
    bool ok = file_read(PAGE_PARTS "page.html", &page);
    text_add(&page, "<style>\n");
    ok = ok && file_read(PAGE_PARTS "page.css", &page);
    text_addf(&page, "</style>\n<script>\nconst trace = {%s};\n",
              script->chars);
    ok = ok && file_read(PAGE_PARTS "values.js", &page) &&
         file_read(PAGE_PARTS "memory.js", &page) &&
         file_read(PAGE_PARTS "page.js", &page);
    text_add(&page, "</script>\n");
    ok = ok && text_file_write(file, &page);
    if (ok) {
        say("To step through it with pictures, open %s in a browser.", file);
    } else {
        say("%s could not be written: %s.", file, strerror(errno));
    }
    text_free(&page);
    return ok;
}

/* Prints the trace, and adds the same words to its script. */
static void present(const char *title, const verdict *judged, recording *made,
                    const debugged_source *code) {
    short_string facts = {""};
    if (judged->state == STATE_FAILING) {
        const explanation told = explain(&judged->found);
        facts = string_of("%s\n%s", told.headline, told.facts);
    }
    text ending = {0};
    add_ending(made, &judged->found, &ending);
    string_list lines = {0};
    wrap_text(STRING("%s: %s", title, subject_of(judged)), 4, 3, &lines);
    wrap_text(facts.chars, 10, 8, &lines);
    strings_add(&lines, "");
    fold_recording(made, code, &lines);
    strings_add(&lines, "");
    print_lines(&lines);
    say("%s", ending.chars);
    script_add_string(&made->script, "title", title);
    script_add_string(&made->script, "subject", subject_of(judged));
    script_add_string(&made->script, "facts", facts.chars);
    script_add_string(&made->script, "ending", ending.chars);
    script_add_string(&made->script, "source", text_string(&code->code));
    strings_free(&lines);
    text_free(&ending);
}

static _Noreturn void refuse(tutor *self, const course_step *step,
                             const finding *why) {
    text words = {0};
    add_explanation(&words, why);
    if (!is_our_fault(why->what)) {
        text_addf(
            &words,
            "There is nothing to trace until that is mended. See: make test%s",
            tutor_arguments(self, step).chars);
    }
    give_up("%s", words.chars);
}

static bool trace(tutor *self) {
    if (!has_gdb()) {
        give_up(NO_GDB("trace"));
    }
    const course_step *const step = tutor_step(self);
    const path title = step_source(step, self->folder.chars);
    const path page = path_of("build/trace/%s.html", step_number(step).chars);
    mark_stale(page.chars);
    verdict judged = *judge_step(tutor_judge(self), step);
    if (judged.state == STATE_WAITING || judged.state == STATE_UNJUDGED ||
        prevents_running(judged.found.what)) {
        refuse(self, step, &judged.found);
    }
    if (judged.state != STATE_FAILING) {
        judged.test_number = 0;
        judged.replay = (run_settings){.seed = self->options.seed};
    }
    built_call call;
    finding trouble;
    session *const run =
        call_build(&call, self->opened, step, &judged, &trouble)
            ? session_open(&call, call.file, &trouble)
            : NULL;
    if (run == NULL) {
        refuse(self, step, &trouble);
    }
    recording made = record(run);
    if (made.length == 0) {
        say("The tests did not get as far as a line of %s. See: make test%s",
            title.chars, tutor_arguments(self, step).chars);
    } else {
        present(title.chars, &judged, &made, &run->source);
    }
    const bool ok = made.length > 0 && write_page(page.chars, &made.script);
    free(made.moments);
    text_free(&made.script);
    session_close(run);
    return ok;
}

int main(int argc, char **argv) {
    (void)argc;
    return tutor_run(argv, trace);
}
