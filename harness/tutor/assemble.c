/* Gets the student's steps ready for a program of the course's own to link. */
#include "tutor/tutor.h"

#include <errno.h>
#include <string.h>

#define OUTPUT_FOLDER "build/mine"

static bool could_be_forced(const verdict *judged) {
    return judged->state == STATE_FAILING &&
           !prevents_running(judged->found.what);
}

static bool will_do(const tutor *self, const course_step *step) {
    const verdict *const judged = judge_step_at_once(self->opened, step);
    return judged->state == STATE_DONE ||
           (tutor_switch(self, "ANYWAY") &&
            (could_be_forced(judged) || judged->state == STATE_WAITING));
}

static bool has_stand_in(const tutor *self, const course_step *step) {
    return (self->task.references & STEP_BIT(step->index)) != 0 &&
           file_exists(step_source(step, SOLUTIONS_FOLDER).chars);
}

/* A step that is not written yet will call what it is meant to build on. */
static step_set still_needed(const tutor *self, step_set wanted,
                             step_set *stood_in) {
    step_set missing = 0;
    for (size_t i = self->all.length; i-- > 0;) {
        const course_step *const step = &self->all.steps[i];
        if ((wanted & STEP_BIT(i)) == 0) {
            continue;
        }
        wanted |= judge_step_at_once(self->opened, step)->calls;
        if (!will_do(self, step)) {
            wanted |= step->builds_on;
            *(has_stand_in(self, step) ? stood_in : &missing) |= STEP_BIT(i);
        }
    }
    return missing;
}

static void explain_needs(const tutor *self, step_set missing) {
    text names = {0};
    bool could_force = true;
    const char *const preview = option(self->argv, "PREVIEW", NULL);
    for (size_t i = 0; i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        if ((missing & STEP_BIT(i)) != 0) {
            text_addf(&names, "  %s\n", step->stem);
            could_force &=
                could_be_forced(judge_step_at_once(self->opened, step));
        }
    }
    say("This runs on your own code, and still needs these steps:\n%sGo on "
        "with: make test",
        text_string(&names));
    if (could_force) {
        say("To watch what your code does as it is, add ANYWAY=1 to this "
            "command.");
    } else if (is_full_kit() && preview != NULL) {
        say("To see where you are heading: %s", preview);
    }
    text_free(&names);
}

/* Leaves a file alone if it is right already, so that make links nothing. */
static bool update(const char *from, const char *to, bool is_source) {
    text wanted = {0};
    text present = {0};
    const bool ok =
        (is_source ? text_file_read : file_read)(from, &wanted) &&
        ((file_read(to, &present) && texts_match(&present, &wanted)) ||
         text_file_write(to, &wanted));
    if (!ok) {
        say("Cannot write %s: %s.", to, strerror(errno));
    }
    text_free(&wanted);
    text_free(&present);
    return ok;
}

static bool deliver(const tutor *self, const course_step *step) {
    const path source =
        step_source(step, will_do(self, step)        ? self->folder.chars
                          : has_stand_in(self, step) ? SOLUTIONS_FOLDER
                                                     : STUBS_FOLDER);
    path object;
    finding trouble;
    if (!judge_build_for_runner(self->opened, step, source.chars, &object,
                                &trouble)) {
        say_trouble(&trouble);
        return false;
    }
    return update(source.chars, step_source(step, OUTPUT_FOLDER).chars, true) &&
           update(object.chars, PATH(OUTPUT_FOLDER "/%s.o", step->stem), false);
}

bool command_assemble(tutor *self) {
    step_set wanted = 0;
    for (char *const *word = self->argv + 2; *word && !is_option(*word);
         word++) {
        const course_step *const step = course_find(&self->all, *word);
        if (step == NULL) {
            say("There is no step \"%s\".", *word);
            return false;
        }
        wanted |= STEP_BIT(step->index);
    }
    if (tutor_judge(self) == NULL) {
        return false;
    }
    tutor_prepare(self, ~(step_set)0);
    step_set stood_in = 0;
    const step_set missing = still_needed(self, wanted, &stood_in);
    if (missing != 0) {
        explain_needs(self, missing);
        return false;
    }
    if (stood_in != 0) {
        say("The references stand in for your steps that are not done: %s.",
            step_list_words(&self->all, stood_in).chars);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < self->all.length; i++) {
        ok = deliver(self, &self->all.steps[i]);
    }
    return ok;
}
