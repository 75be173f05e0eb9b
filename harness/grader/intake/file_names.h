/* What the name of a student's file says: which file it is meant to be. */
#ifndef GRADER_FILE_NAMES_H
#define GRADER_FILE_NAMES_H

#include "course/course.h"

typedef struct {
    size_t number;   /* as in score/handin.h */
    unsigned repeat; /* 2 for "name-2.c" or "name (2).c", 0 for no suffix */
    bool is_copy;    /* "name copy.c", which a student keeps as a backup */
    bool misspelled; /* beyond letter case and those suffixes */
} handin_name;

/* Returns false unless the last part of `name` means a step's file. */
bool read_handin_name(const course *all, const char *name, handin_name *read);

/* Returns false unless `name` could be a header of the student's own. `plain`
 * is then its last part, without the suffix that `read` tells of. */
bool read_header_name(const char *name, handin_name *read, path *plain);

/* Whether its ending promises C or plain text. */
bool is_text_name(const char *name);

typedef enum {
    PLACE_ELSEWHERE,
    PLACE_EXERCISES,
    PLACE_KIT,    /* in solutions/, tests/, harness/ or another of the kit's */
    PLACE_HIDDEN, /* under a name that starts with a dot */
} file_role;

/* Goes by the outermost part of `name` that says anything. */
file_role place_of(const char *name);

#endif
