/* What only this folder uses. */
#ifndef GRADER_INTAKE_PARTS_H
#define GRADER_INTAKE_PARTS_H

#include "grader/intake/intake.h"

/* layout.c: where in a download the students are, and whether there is just
 * one. */

typedef struct {
    path source;  /* the folder or archive to walk */
    path wrapper; /* "", or the folders around everything, ending in '/' */
    path owner;   /* if the source is one student's work, a name; else "" */
} download_layout;

/* Returns false, with the cause in `error`, if `source` cannot be read. */
bool layout_find(const char *source, const course *all, download_layout *found,
                 text *error);

/* The first part of `name`; and in `rest` what follows it, which may be "". */
short_string first_part(const char *name, const char **rest);

/* The last part of `name`, without an archive's ending. */
short_string owner_name(const char *name);

/* receipts.c: Blackboard's receipts, which give the full names of students,
 * their exact usernames, and the true names of files that Blackboard mangled.
 */

typedef struct {
    string_list people; /* in threes: start of the name, full name, username */
    string_list files; /* in threes: name in the download, true name, receipt */
    char title[256];   /* the assignment's, and the '_' after it */
} receipts;

/* An entry_fn that adds the entry to the `receipts` if it is one. */
void receipts_read(const entry *item, void *known);

/* read_upload_name, with what the receipts add to it. */
bool receipts_identify(const receipts *known, const char *top, bool is_a_folder,
                       upload *read);

void receipts_free(receipts *owned);

/* spool.c: one student's entries, set aside on disk until a worker is free. So
 * the size of a class costs no memory, and only workers open students' own
 * archives. */

typedef void (*spooled_fn)(const entry *item, upload_stamp stamp,
                           void *context);

/* Keeps the contents only of archives and of files that could be handed in.
 * Both functions return false, with errno set, if the disk fails them. */
bool spool_add(const char *spool, const course *all, const entry *item,
               upload_stamp stamp);
bool spool_replay(const char *spool, spooled_fn visit, void *context);

#endif
