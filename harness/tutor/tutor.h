/* A student's commands: they ask the judge, and put what it finds on a screen.
 * try/, trace/, update/ and handouts/ are a program each. */
#ifndef TUTOR_TUTOR_H
#define TUTOR_TUTOR_H

#include "judge/judge.h"
#include "score/score.h"

/* What a command works on: the course, the student's folder, and the step. */
typedef struct {
    char *const *argv; /* holds the options */
    course all;
    assignment task;
    path folder;
    judge_options options;
    const course_step *chosen; /* by STEP=, or NULL */
    judge *opened;             /* NULL until it is needed */
    bool has_keys;             /* in make watch, at a terminal */
} tutor;

/* Reads the course, the rubric, and the options STEP, FROM and SEED, and keeps
 * a copy of the student's work. Says what is wrong, and returns false, if
 * anything is. */
bool tutor_start(tutor *self, char *const *argv);

/* Whether a switch such as ALL=1 was given, as anything but 0. */
bool tutor_switch(const tutor *self, const char *name);

void say_trouble(const finding *trouble);

/* Returns NULL, having said which tool is missing, if there can be no judge. */
judge *tutor_judge(tutor *self);

void tutor_close_judge(tutor *self);

/* Gets ready to judge those of `steps` that have changed: compiles them on all
 * cores, while Valgrind starts. */
void tutor_prepare(tutor *self, step_set steps);

/* Whether the folder is exercises/, the only one whose files have a history. */
bool tutor_is_on_exercises(const tutor *self);

/* The steps that count, and the earlier ones that they wait for. The judge must
 * be open. */
step_set tutor_required(tutor *self);

/* The step to work on: the chosen one; else the first that is failing, then the
 * first that is not done, the required before the optional; else the last. In a
 * part of the course, only the required are considered. NULL if that takes a
 * judge and there can be none. */
const course_step *tutor_step(tutor *self);

/* What to add to a make command so that it means `step` again: " STEP=03". */
short_string tutor_arguments(const tutor *self, const course_step *step);

#endif
