/* Compiling one file, or finding it already compiled. */
#ifndef JUDGE_OBJECTS_H
#define JUDGE_OBJECTS_H

#include "judge/workshop.h"

typedef enum {
    FLAVOR_SANITIZED,
    FLAVOR_PLAIN, /* for Valgrind */
    FLAVOR_DEBUG, /* for gdb: plain, with the same garbage as when sanitized */
    FLAVOR_FAST,  /* for the runner: optimised, and not watched */
} flavor;

typedef enum {
    ROLE_SUPPORT,   /* suites and what they need */
    ROLE_PROVIDED,  /* the lists, whose allocations are watched */
    ROLE_STEP,      /* an answer to a step */
    ROLE_OWN_TESTS, /* a file like those in exercises/tests/ */
} role;

typedef struct {
    const char *source;
    flavor style;
    role part;
    const course_step *step; /* for ROLE_STEP */
    bool is_students;
} recipe;

typedef struct {
    recipe made_from; /* but `source` is NULL: see below */
    char source[1024], file[1024];
    digest id; /* changes with the source, its headers and the tools */
    bool compiled;
    text messages; /* the compiler's errors, or its warnings */
    string_list defines, needs;
    string_list headers; /* those of the student's own that it includes */
    bool is_devious;     /* it holds something that only a cheat would */
} object;

/* Returns false, with the reason in `result`, if the compiler could not be
 * run. A file with errors is no such case. Free the object either way.
 *
 * Where objcopy exists, all that a step or a test file defines is made local,
 * except what it is there to define. So helpers cannot clash with those of
 * other steps, and nothing can stand in for a function of libc or Check. */
bool object_build(const workshop *shop, recipe wanted, object *built,
                  verdict *result);

/* Whether object_build would have no compiling to do, as far as is known. */
bool object_is_cached(const workshop *shop, recipe wanted);

void object_free(object *built);

/* What the link needs for objects of this flavour. */
const char *flavor_flags(flavor style);

#endif
