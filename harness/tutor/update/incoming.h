/* The edition that make update is to bring in. */
#ifndef TUTOR_UPDATE_INCOMING_H
#define TUTOR_UPDATE_INCOMING_H

#include "course/course.h"

typedef struct {
    path folder; /* the one that holds its Makefile */
    manifest listed;
} incoming;

/* `kit` is an archive, which is unpacked in the empty folder `room`, or a
 * folder that was unpacked from one. Returns false, with the cause in `error`,
 * unless it is an edition with every file whole. Free `listed` either way. */
bool incoming_open(incoming *opened, const char *kit, const char *room,
                   text *error);

#endif
