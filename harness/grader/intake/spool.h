/* One student's entries, set aside on disk until a worker is free. So the size
 * of a class costs no memory, and only workers open students' own archives. */
#ifndef GRADER_SPOOL_H
#define GRADER_SPOOL_H

#include "course/course.h"
#include "grader/intake/names.h"
#include "grader/intake/walk.h"

typedef void (*spooled_fn)(const entry *item, upload_stamp stamp,
                           void *context);

/* Keeps the contents only of archives and of files that could be handed in.
 * Both functions return false, with errno set, if the disk fails them. */
bool spool_add(const char *spool, const course *all, const entry *item,
               upload_stamp stamp);
bool spool_replay(const char *spool, spooled_fn visit, void *context);

#endif
