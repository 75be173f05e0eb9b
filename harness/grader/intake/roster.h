/* Who is in a class. */
#ifndef GRADER_ROSTER_H
#define GRADER_ROSTER_H

#include "grader/intake/names.h"

/* Every string is one line that is safe to print. */
typedef struct {
    char name[128], id[64];
    char slug[80]; /* unique, lasting, and fit to name a file anywhere */
    platform platform;
    bool late;
} student;

typedef struct {
    student *students;
    size_t length;
    string_list strays; /* what is in the download but belongs to no one */
} roster;

/* The student who made the upload, added if new. Good until the next call. */
student *roster_enroll(roster *class, const upload *from);

/* Sorts by slug, and puts the id after any name that two students share. */
void roster_finish(roster *class);

void roster_free(roster *owned);

/* `string` as one line that is safe to print. */
path one_line(const char *string);

#endif
