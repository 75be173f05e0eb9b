/* What a command works on: the course, the student's folder, and the step. */
#ifndef TUTOR_LESSON_H
#define TUTOR_LESSON_H

#include "judge/study.h"

#define EXERCISES_FOLDER "exercises"

typedef struct {
    char *const *argv; /* holds the options */
    course all;
    path folder;
    judge_options options;
    const course_step *chosen; /* by STEP=, or NULL */
    judge *opened;             /* NULL until it is needed */
} lesson;

/* Reads the course, and the options STEP, FROM and SEED. Says what is wrong,
 * and returns false, if anything is. */
bool lesson_start(lesson *today, char *const *argv);

/* Returns NULL, having said which tool is missing, if there can be no judge. */
judge *lesson_judge(lesson *today);

/* The next lesson_judge looks at the files afresh. */
void lesson_close_judge(lesson *today);

/* Judges the steps that need it on all cores, so that asking is then quick. */
void lesson_judge_ahead(lesson *today, step_set steps);

/* The step to work on: the chosen one; else the first that is failing, then the
 * first that is not done, the required before the optional; else the last.
 * NULL if that takes a judge and there can be none. */
const course_step *lesson_step(lesson *today);

/* What to add to a make command so that it means `step` again: " STEP=03". */
path lesson_arguments(const lesson *today, const course_step *step);

#endif
