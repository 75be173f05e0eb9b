/* make trace: one call of the student's function, line by line. */
#include "explain/explain.h"
#include "tutor/trace/trace.h"
#include "tutor/tutor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define PAGE_FOLDER "build/trace"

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
    const memory_picture *const last = &made->moments[made->length - 1];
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

static bool present(const tutor *self, const course_step *step,
                    const verdict *judged, const recording *made,
                    const debugged_source *code) {
    const path title = step_source(step, self->folder.chars);
    const path file = path_of(PAGE_FOLDER "/%s.html", step_number(step).chars);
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
    const bool ok =
        page_write(file.chars, made, code,
                   &(page_words){title.chars, subject_of(judged),
                                 text_string(&facts), ending.chars});
    if (ok) {
        say("To step through it with pictures, open %s in a browser.",
            file.chars);
    } else {
        say("%s could not be written: %s.", file.chars, strerror(errno));
    }
    strings_free(&lines);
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
    session *const run = session_open(self->opened, step, replay_of(&judged),
                                      PATH("%s.c", step->stem), &trouble);
    if (run == NULL) {
        return refuse(self, step, &trouble);
    }
    recording made = record(run, judged.found.what);
    if (made.length == 0) {
        say("The tests did not get as far as a line of %s. See: make test%s",
            step_source(step, self->folder.chars).chars,
            tutor_arguments(self, step).chars);
    }
    const bool ok =
        made.length > 0 && present(self, step, &judged, &made, run->code);
    recording_free(&made);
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
