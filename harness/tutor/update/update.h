/* make update: a new edition comes into a kit, and nothing there is lost. */
#ifndef TUTOR_UPDATE_UPDATE_H
#define TUTOR_UPDATE_UPDATE_H

#include "course/course.h"

static inline bool holds(const char *folder, const char *name) {
    return file_exists(PATH("%s/%s", folder, name));
}

/* incoming.c: the edition that make update is to bring in. */

typedef struct {
    path folder; /* the one that holds its Makefile */
    manifest listed;
} incoming;

/* `kit` is an archive, which is unpacked in the empty folder `room`, or a
 * folder that was unpacked from one. Returns false, with the cause in `error`,
 * unless it is an edition with every file whole. Free `listed` either way. */
bool incoming_open(incoming *opened, const char *kit, const char *room,
                   text *error);

/* merge.c: brings the files of a new edition into a kit. */

/* While this exists, an update has begun and not ended. It lists what may have
 * been written, so that the next update takes none for the student's. */
#define UNFINISHED_FILE "harness/edition-unfinished.txt"

typedef enum {
    FATE_ADDED,
    FATE_REPLACED,
    FATE_REMOVED,
    FATE_KEPT,        /* the student's */
    FATE_KEPT_BESIDE, /* the student's, though the edition changes it too */
    FATE_SET_ASIDE,   /* replaced or removed, and perhaps the student's */
    FATE_COUNT,
} file_fate;

typedef struct {
    string_list files[FATE_COUNT]; /* the names that met each fate */
    path aside;                    /* the folder that holds those set aside */
} changes;

/* `installed` is the manifest of the kit in `folder`. If that has none, only
 * exercises/ can be told from what was handed out, and so any other file that
 * must go is set aside. Each file is replaced whole, and the manifest last:
 * after a failure or a crash, calling this again finishes the job. */
bool merge_edition(const char *folder, const manifest *installed,
                   const incoming *edition, changes *made, text *error);

/* Adds what an update did. It names each file that a student reads or edits,
 * and only counts the kit's other files. */
void add_summary(text *to, const changes *made);

#endif
