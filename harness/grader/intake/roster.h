/* Who is in a class. */
#ifndef GRADER_ROSTER_H
#define GRADER_ROSTER_H

#include "grader/intake/names.h"

/* Every string is one line that is safe to print. */
typedef struct {
    char name[128], id[64];
    char slug[80]; /* unique, lasting, and fit to name a file anywhere */
    platform platform;
    late_mark late;      /* by the platform's own mark */
    char number[64];     /* as in an upload */
    char address[256];   /* the same */
    char uploaders[256]; /* of a team's work, each followed by '/' */
} student;

typedef struct {
    student *students;
    size_t length;
    string_list strays; /* what is in the download but belongs to no one */
} roster;

/* The student who made the upload, added if new. Good until the next call. */
student *roster_enroll(roster *class, const upload *from);

/* Adds what only an earlier download told, such as a team's other members. */
void student_recall(student *now, const student *before);

void roster_add(roster *class, const student *who);

/* NULL if there is no such student. */
student *roster_find(const roster *class, const char *slug);

/* Sorts by slug, and puts the id after any name that two students share. */
void roster_finish(roster *class);

/* The name without that id, and the name with it. */
short_string plain_name(const student *who);
short_string name_with_id(const student *who);

/* What a student of this name and id has as their slug. */
short_string slug_of(const char *name, const char *id);

void roster_free(roster *owned);

/* `string` as one line that is safe to print. */
short_string one_line(const char *string);

#endif
