/* Compiling one file, and noting what the compiler and nm say about it. */
#ifndef JUDGE_COMPILE_H
#define JUDGE_COMPILE_H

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

/* An object's notes are lines that start with one of these. */
enum {
    NOTE_COMPILED = 'C',
    NOTE_MESSAGE = 'M',
    NOTE_DEFINES = 'D',
    NOTE_NEEDS = 'U',
    NOTE_HEADER = 'H', /* 16 digits of its digest, then its name */
    NOTE_DEVIOUS = '!',
};

typedef struct {
    text notes;
    text code;       /* the object file; empty if there were errors */
    bool is_lasting; /* whether the same file would give the same outcome */
} compiled_file;

/* Returns false, with the reason in `result`, if the tools could not be run.
 * Free the texts of `made` either way.
 *
 * Where objcopy exists, all that a step or a test file defines is made local,
 * except what it is there to define. So helpers cannot clash with those of
 * other steps, and nothing can stand in for a function of libc or Check. */
bool compile_file(const workshop *shop, recipe wanted, compiled_file *made,
                  verdict *result);

/* Whether it is a submission's file, to be kept apart from the kit. */
bool recipe_is_private(const workshop *shop, recipe wanted);

/* What the link needs for objects of this flavour. */
const char *flavor_flags(flavor style);

#endif
