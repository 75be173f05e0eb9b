/* From a download to a roster, and a spool for each student. */
#ifndef GRADER_INTAKE_H
#define GRADER_INTAKE_H

#include "course/course.h"
#include "grader/intake/roster.h"

/* Share `number` of `count`, from 1. The whole class is {1, 1}. */
typedef struct {
    unsigned number, count;
} shard;

/* Depends on the student alone, so that a late arrival moves no one else. */
bool in_shard(const student *who, shard share);

typedef struct {
    const course *all;
    const char *source; /* a folder or an archive */
    const char *owner;  /* NULL, or the student whose work all of it is */
    const char *spools; /* the folder in which each slug gets a spool */
    shard share;        /* only these students get one */
} intake_options;

/* The roster is sorted, and holds the students of every shard. Free it either
 * way. Returns false with the cause in `error`. */
bool intake_read(const intake_options *options, roster *class, text *error);

#endif
