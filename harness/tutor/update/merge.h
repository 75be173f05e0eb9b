/* Brings the files of a new edition into a kit, and loses nothing there. */
#ifndef TUTOR_UPDATE_MERGE_H
#define TUTOR_UPDATE_MERGE_H

#include "tutor/update/incoming.h"

/* While this exists, an update has begun and not ended. It lists what may have
 * been written, so that the next update takes none of that for the student's.
 */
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

void changes_free(changes *owned);

#endif
