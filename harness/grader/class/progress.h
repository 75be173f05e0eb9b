/* A bar on a terminal, and a line for each tenth of the way in a log. */
#ifndef GRADER_PROGRESS_H
#define GRADER_PROGRESS_H

#include <stddef.h>

typedef struct {
    size_t total, done;
    size_t judged; /* those of `done` that took real work */
    double start;  /* by clock_seconds() */
} progress;

void progress_show(const progress *so_far);

#endif
