/* What the names in a download say: whose a file is, and which file it is. */
#ifndef GRADER_NAMES_H
#define GRADER_NAMES_H

#include "course/course.h"

typedef enum {
    PLATFORM_NONE, /* a plain folder or archive, named after its student */
    PLATFORM_CANVAS,
    PLATFORM_MOODLE,
    PLATFORM_BLACKBOARD,
    PLATFORM_BRIGHTSPACE,
    PLATFORM_COUNT,
} platform;

extern const char *const platform_names[PLATFORM_COUNT];

typedef struct {
    platform platform;
    char name[256], id[64];
    bool late;
    int64_t when; /* greater for a later upload; 0 if unknown */
    char
        file[256]; /* the student's name for it, or "" if it only wraps files */
} upload;

/* Reads the name of an entry at the top of a download. Returns false if no
 * platform writes such names. */
bool read_upload_name(const char *top, bool is_a_folder, upload *read);

typedef struct {
    size_t number;   /* as in score/handin.h */
    unsigned copy;   /* 2 for "name-2.c" or "name (2).c", 0 for no suffix */
    bool misspelled; /* beyond letter case and that suffix */
} handin_name;

/* Returns false unless the last part of `name` means a file to hand in. */
bool read_handin_name(const course *all, const char *name, handin_name *read);

typedef enum {
    PLACE_ELSEWHERE,
    PLACE_EXERCISES,
    PLACE_KIT,    /* in solutions/, tests/, harness/ or another of the kit's */
    PLACE_HIDDEN, /* under a name that starts with a dot */
} place;

/* Goes by the outermost part of `name` that says anything. */
place place_of(const char *name);

#endif
