/* The steps of the course, as its header declares them. */
#ifndef COURSE_STEPS_H
#define COURSE_STEPS_H

#include "base/base.h"
#include "this_course.h"

#include <stdint.h>

/* steps.c: the steps of the course, as COURSE_FILE declares them. Like all of
 * the tools, this expects the top of the kit to be the working directory. */

#define MAX_STEPS 32
#define MAX_STEP_FUNCTIONS 32
#define NAME_SIZE 64

/* Bit i stands for course.steps[i]. */
typedef uint32_t step_set;
#define STEP_BIT(index) ((step_set)1 << (index))

typedef struct {
    size_t index;         /* its place in the course */
    char stem[NAME_SIZE]; /* "NN_name": all its files are named so */
    unsigned points;
    bool optional;
    bool is_public;     /* it goes out in every edition */
    size_t declared_at; /* where its comment starts in COURSE_FILE's text */
    step_set builds_on; /* directly or through other steps */
    step_set answers;   /* the other steps that its reference gives away */
    char functions[MAX_STEP_FUNCTIONS][NAME_SIZE];
    size_t function_count;
} course_step;

typedef struct {
    course_step steps[MAX_STEPS];
    size_t length;
} course;

/* Returns false, with file, line and cause in `error`, if COURSE_FILE is wrong
 * or unreadable. */
bool course_load(course *loaded, text *error);

/* Finds a step by number ("3", "03"), stem, file name or function name. Case,
 * '-' for '_' and the British "our" for "or" make no difference. Or NULL. */
const course_step *course_find(const course *all, const char *spelling);

bool step_declares(const course_step *step, const char *function);

/* "03". */
short_string step_number(const course_step *step);

/* FOLDER/NN_name.c, and FOLDER/tests/NN_name_test.c. */
path step_source(const course_step *step, const char *folder);
path step_own_tests(const course_step *step, const char *folder);

/* The top folder of an edition, and the start of its archive's name. */
#define KIT_NAME COURSE_NAME "-kit"

/* The folder that holds exercises/ as it was handed out. */
#define STUBS_FOLDER "harness/course/stubs"
#define EXERCISES_FOLDER "exercises"
#define SOLUTIONS_FOLDER "solutions"

/* Whether `contents`, once made plain, are what `file` holds. */
bool same_as_file(const text *contents, const char *file);

/* Whether `file` can be read, and is not the same as its `stub`. */
bool is_edited(const char *file, const char *stub);

/* A student edition has no solutions/, or one with only this note and the
 * references that its rubric hands out. harness/make/build.mk knows it too. */
#define REFERENCES_NOTE SOLUTIONS_FOLDER "/about.txt"
bool is_full_kit(void);

/* step_list.c: several steps, as a rubric and STEP= spell them: "00, 03-05,
 * name". */

/* Returns false, with the item that names no step or range in `unknown`. */
bool step_list_read(const course *all, const char *spelling, step_set *read,
                    path *unknown);

/* "00, 03-05", which step_list_read reads back. */
short_string step_list_words(const course *all, step_set steps);

/* open.c: how a command starts on the course. */

/* Like course_load. It also fails, with the file and the remedy in `error`, if
 * a step has a file in a form that the kit no longer reads. It calls
 * stubs_refresh for each step. */
bool course_open(course *loaded, text *error);

#endif
