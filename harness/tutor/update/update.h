/* make update: a new edition comes into a kit, and nothing there is lost. What
 * cannot go on ends the program there and then, with the cause. */
#ifndef TUTOR_UPDATE_UPDATE_H
#define TUTOR_UPDATE_UPDATE_H

#include "course/course.h"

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
    path folder, source; /* of the kit, and of the edition that is offered */
    manifest installed, offered;
    manifest ours; /* each form of a file that the kit may have put there */
    string_list files[FATE_COUNT]; /* the names that met each fate */
    path aside;                    /* the folder that holds those set aside */
} update;

static inline bool holds(const char *folder, const char *name) {
    return file_exists(PATH("%s/%s", folder, name));
}

/* Ends the program, before anything has been changed. */
PRINTF_LIKE(1) _Noreturn void refuse(const char *format, ...);

/* Sets `source` and `offered` from `kit`: an archive, which is unpacked in the
 * folder `room`, or a folder that was unpacked from one. It must be an edition
 * with every file whole. */
void open_edition(update *self, const char *kit, const char *room);

/* Brings its files in. If the kit has no manifest, only exercises/ can be told
 * from what was handed out, and so any other file that must go is set aside.
 * Each file is replaced whole, and the manifest last: after a failure or a
 * crash, the next update finishes the job. */
void merge_edition(update *self);

#endif
