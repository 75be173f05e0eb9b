/* Gets the student's steps ready for a program of the course's own to link. */
#include "tutor/tutor.h"

#include <errno.h>
#include <string.h>

#define OUTPUT_FOLDER "build/mine"

static bool could_be_forced(const verdict *judged) {
    return judged->state == STATE_FAILING &&
           !prevents_running(judged->found.what);
}

/* The student's own folder if their step will do, and else one of ours. */
static const char *source_folder(const tutor *self, const course_step *step) {
    const verdict *const judged = judge_step_at_once(self->opened, step);
    if (judged->state == STATE_DONE ||
        (tutor_switch(self, "ANYWAY") &&
         (could_be_forced(judged) || judged->state == STATE_WAITING))) {
        return self->folder.chars;
    }
    return (self->task.references & STEP_BIT(step->index)) != 0 &&
                   file_exists(step_source(step, SOLUTIONS_FOLDER).chars)
               ? SOLUTIONS_FOLDER
               : STUBS_FOLDER;
}

static _Noreturn void give_up_for(tutor *self, step_set missing) {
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
    give_up("This runs on your own code, and still needs these steps:\n%sGo on "
            "with: make test\n%s",
            text_string(&names),
            could_force ? "To watch what your code does as it is, add ANYWAY=1 "
                          "to this command."
            : is_full_kit() && preview != NULL
                ? STRING("To see where you are heading: %s", preview)
                : "");
}

/* A step that is not written yet will call what it is meant to build on. */
static void check_needs(tutor *self, step_set wanted) {
    step_set missing = 0;
    step_set stood_in = 0;
    for (size_t i = self->all.length; i-- > 0;) {
        const course_step *const step = &self->all.steps[i];
        if ((wanted & STEP_BIT(i)) == 0) {
            continue;
        }
        const char *const folder = source_folder(self, step);
        wanted |= judge_step_at_once(self->opened, step)->calls;
        if (folder != self->folder.chars) {
            wanted |= step->builds_on;
            *(strcmp(folder, STUBS_FOLDER) == 0 ? &missing : &stood_in) |=
                STEP_BIT(i);
        }
    }
    if (missing != 0) {
        give_up_for(self, missing);
    } else if (stood_in != 0) {
        say("The references stand in for your steps that are not done: %s.",
            step_list_words(&self->all, stood_in).chars);
    }
}

/* Leaves a file alone if it is right already, so that make links nothing. */
static void deliver(const char *from, const char *to) {
    text wanted = {0};
    text present = file_contents(to);
    if (!(ends_with(to, ".c") ? text_file_read : file_read)(from, &wanted) ||
        (!texts_match(&present, &wanted) && !text_file_write(to, &wanted))) {
        give_up("Cannot write %s: %s.", to, strerror(errno));
    }
    text_free(&wanted);
    text_free(&present);
}

bool command_assemble(tutor *self) {
    step_set wanted = 0;
    for (char *const *word = self->argv + 2; *word && !is_option(*word);
         word++) {
        const course_step *const step = course_find(&self->all, *word);
        if (step == NULL) {
            give_up("There is no step \"%s\".", *word);
        }
        wanted |= STEP_BIT(step->index);
    }
    tutor_prepare(self, ~(step_set)0);
    check_needs(self, wanted);
    for (size_t i = 0; i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        const path source = step_source(step, source_folder(self, step));
        path object;
        finding trouble;
        if (!judge_build_for_runner(self->opened, step, source.chars, &object,
                                    &trouble)) {
            give_up_on(&trouble);
        }
        deliver(source.chars, step_source(step, OUTPUT_FOLDER).chars);
        deliver(object.chars, PATH(OUTPUT_FOLDER "/%s.o", step->stem));
    }
    return true;
}
