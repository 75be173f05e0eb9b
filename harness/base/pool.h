/* Tasks side by side, each in a process of its own. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t tasks, workers;
    /* Runs in the worker, and returns its exit status. */
    int (*work)(size_t task, void *context);
    /* Runs in the caller, unless it is NULL. `status` is -1 if the worker died
     * or never started. */
    void (*finished)(size_t task, int status, void *context);
    void *context;
} pool;

/* From now on Ctrl-C, SIGTERM and SIGHUP make pool_run end its workers and
 * return false, so that the caller can tidy up. */
void pool_catch_interrupts(void);

/* Does every task, `workers` at a time. The caller's other children are neither
 * waited for nor reaped. On Linux, workers get SIGTERM if the caller dies. */
bool pool_run(const pool *plan);

/* The cores that this process may use, which a batch system may have cut. */
size_t usable_cores(void);

#endif
