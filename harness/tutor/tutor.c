#include "tutor/tutor.h"

#include "explain/explain.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A program has one, which give_up must be able to close from anywhere. */
static tutor running;

void give_up(const char *format, ...) {
    text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&words, format, arguments);
    va_end(arguments);
    say("%s", text_string(&words));
    tutor_close_judge(&running);
    exit(EXIT_FAILURE);
}

void give_up_on(const finding *trouble) {
    text words = {0};
    add_explanation(&words, trouble);
    give_up("%s", text_string(&words));
}

static void read_step(tutor *self, const char *spelling) {
    if (spelling != NULL &&
        (self->chosen = course_find(&self->all, spelling)) == NULL) {
        text stems = {0};
        for (size_t i = 0; i < self->all.length; i++) {
            text_addf(&stems, "\n  %s", self->all.steps[i].stem);
        }
        give_up("There is no step \"%s\". STEP takes the number or the name of "
                "one of these:%s",
                spelling, stems.chars);
    }
}

static void read_folder(tutor *self) {
    const path name = option_path(self->argv, "FROM", EXERCISES_FOLDER);
    /* The compiler would take a leading dash for an option. */
    self->folder =
        path_of("%s%s", name.chars[0] == '-' ? "./" : "", name.chars);
    char *const folder = self->folder.chars;
    while (strlen(folder) > 1 && ends_with(folder, "/")) {
        folder[strlen(folder) - 1] = '\0';
    }
    self->options.folder = folder;
    if (option(self->argv, "FROM", NULL) != NULL && !is_folder(folder)) {
        give_up("FROM names a folder of exercise files, but there is no folder "
                "\"%s\".",
                folder);
    }
}

int tutor_run(char *const *argv, bool (*run)(tutor *self)) {
    tutor *const self = &running;
    const char *const seed = option(argv, "SEED", NULL);
    text error = {0};
    self->argv = argv;
    self->options.seed = DEFAULT_SEED;
    if (!course_open(&self->all, &error)) {
        give_up("%s", error.chars);
    }
    history_keep(&self->all);
    if (!rubric_read(option_path(argv, "RUBRIC", DEFAULT_RUBRIC).chars,
                     &self->all, NULL, &self->task, &error) ||
        !rules_are_sound(&self->all, self->task.on_code, false, &error) ||
        (seed != NULL &&
         !option_number("SEED", seed, &self->options.seed, &error))) {
        give_up("%s", text_string(&error));
    }
    read_step(self, option(argv, "STEP", NULL));
    read_folder(self);
    const bool ok = run(self);
    tutor_close_judge(self);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

bool tutor_is_on_exercises(const tutor *self) {
    return strcmp(self->folder.chars, EXERCISES_FOLDER) == 0;
}

bool tutor_switch(const tutor *self, const char *name) {
    return strcmp(option(self->argv, name, "0"), "0") != 0;
}

judge *tutor_judge(tutor *self) {
    finding trouble;
    if (self->opened == NULL &&
        (self->opened = judge_open(&self->all, &self->options, &trouble)) ==
            NULL) {
        give_up_on(&trouble);
    }
    return self->opened;
}

void tutor_close_judge(tutor *self) {
    if (self->opened != NULL) {
        judge_close(self->opened);
        self->opened = NULL;
    }
}

bool tutor_is_done(tutor *self, const course_step *step) {
    return judge_step_at_once(tutor_judge(self), step)->state == STATE_DONE;
}

string_list tutor_parts(const course_step *step, handout_part kind) {
    text error = {0};
    const string_list parts = handout_parts(step, kind, &error);
    if (error.length > 0) {
        give_up("%s", error.chars);
    }
    return parts;
}

void tutor_prepare(tutor *self, step_set steps) {
    const step_set changed = judge_changed_steps(tutor_judge(self), steps);
    const int count = __builtin_popcount(changed);
    const bool is_long = count >= 3 && isatty(STDOUT_FILENO);
    if (is_long) {
        printf("Judging %d steps afresh. This takes a few seconds...\r", count);
        fflush(stdout);
    }
    if (changed != 0) {
        judge_warm_up(self->opened);
        judge_prepare(self->opened, changed);
    }
    for (size_t i = 0; i < self->all.length; i++) {
        if ((changed & STEP_BIT(i)) != 0) {
            judge_step_at_once(self->opened, &self->all.steps[i]);
        }
    }
    if (is_long) {
        printf("%*s\r", SCREEN_WIDTH - 1, "");
    }
}

const verdict *tutor_verdict(tutor *self, const course_step *step) {
    const verdict *const judged = judge_step_at_once(tutor_judge(self), step);
    if (judged->state != STATE_DONE) {
        return judged;
    }
    verdict *const ruled = &self->overruled[step->index];
    *ruled = *judged;
    const broken_rules broken = judge_rules(
        self->opened, step, &self->task.on_code[step->index], &ruled->found);
    if (ruled->found.what == PROBLEM_NONE && broken.count > 0) {
        text words = {0};
        add_broken_rules(&words, &broken);
        finding_set(&ruled->found, PROBLEM_BROKEN_RULE, "", words.chars);
        text_free(&words);
    }
    ruled->state = state_after(ruled->found.what);
    return ruled->state == STATE_DONE ? judged : ruled;
}

step_set tutor_required(tutor *self) {
    step_set required = self->task.graded;
    tutor_prepare(self, self->task.is_part ? required : ~(step_set)0);
    for (size_t i = self->all.length; i-- > 0;) {
        if ((required & STEP_BIT(i)) != 0) {
            required |= judge_step_at_once(self->opened, &self->all.steps[i])
                            ->waiting_for;
        }
    }
    return required;
}

/* Lower is more pressing. */
static int urgency(bool is_required, step_state state) {
    static const int ranks[] = {[STATE_UNJUDGED] = 0,
                                [STATE_FAILING] = 1,
                                [STATE_TO_DO] = 2,
                                [STATE_WAITING] = 3,
                                [STATE_DONE] = 10};
    return ranks[state] + (!is_required && state != STATE_DONE ? 4 : 0);
}

const course_step *tutor_step(tutor *self) {
    if (self->chosen != NULL) {
        return self->chosen;
    }
    const step_set required = tutor_required(self);
    const course_step *best = NULL;
    const int when_done = urgency(true, STATE_DONE);
    int most_pressing = when_done;
    for (size_t i = 0; i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        const bool is_required = (required & STEP_BIT(i)) != 0;
        if (is_required || !self->task.is_part) {
            const int rank =
                urgency(is_required, tutor_verdict(self, step)->state);
            if (rank < most_pressing || most_pressing == when_done) {
                most_pressing = rank;
                best = step;
            }
        }
    }
    return best;
}

short_string tutor_arguments(const tutor *self, const course_step *step) {
    const char *const folder = self->folder.chars;
    return string_of("%s%s%s",
                     step == NULL ? ""
                                  : STRING(" STEP=%s", step_number(step).chars),
                     tutor_is_on_exercises(self)
                         ? ""
                         : STRING(" FROM=%s", shell_quoted(folder).chars),
                     self->options.seed == DEFAULT_SEED
                         ? ""
                         : STRING(" SEED=%" PRIu64, self->options.seed));
}
