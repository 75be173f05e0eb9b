/* Tasks side by side, each in a process of its own. */
#ifndef GRADER_POOL_H
#define GRADER_POOL_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t tasks, workers;
    /* Runs in the worker, and returns its exit status. */
    int (*work)(size_t task, void *context);
    /* Runs in the caller. `status` is -1 if the worker died or never started.
     */
    void (*finished)(size_t task, int status, void *context);
    void *context;
} pool;

/* From now on Ctrl-C, SIGTERM and SIGHUP make pool_run end its workers and
 * return false, so that the caller can tidy up. */
void pool_catch_interrupts(void);

bool pool_run(const pool *plan);

/* The cores that this process may use, which a batch system may have cut. */
size_t usable_cores(void);

#endif
