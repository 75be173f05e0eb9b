/* The parts that process.c is made of. */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include "base/process.h"

#include <sys/types.h>

#define MEGABYTE ((size_t)1 << 20)

/* Pipe i becomes the child's descriptor i. The last one closes on exec, and
 * carries errno if there was no exec. */
enum { INPUT, OUTPUT, ERRORS, CHANNEL, LAUNCH_ERROR, PIPE_COUNT };
enum { READ_END, WRITE_END };

struct process {
    pid_t id; /* 0 once it has been reaped, or if it never started */
    int start_error;
    int pipes[PIPE_COUNT][2]; /* -1 for an end that is closed */
    process_limits limits;
    bool is_tool;
    foreground *in_view;
};

/* launch.c has process_start, and this. */
void close_end(int *end);

/* relay.c: what passes between a job and us. */

/* Waits briefly for output and takes what there is, or shows it if the job is
 * in view. Returns whether any of the pipes had news. */
bool relay_output(process *running, int wait_ms, process_result *result);

/* Passes some of our input to a job in view that is to get a copy. Returns
 * whether there was any, and room for it. */
bool relay_input(process *running);

/* family.c: the processes that descend from this one, if they are in a session,
 * as each job is. They are found through /proc, so on systems without it the
 * family always looks empty. */

#define CENSUS_SECONDS 0.1

/* Leaves a child and its descendants out of the family, or takes them back. */
void family_spare(pid_t child, bool is_spared);

/* Call it every CENSUS_SECONDS. It adds to `*idle` if all are asleep. Returns
 * the limit that the family has passed, or ENDED_BY_EXIT if none. */
process_ending family_check(const process_limits *limits, double *idle);

/* Waits for the children that have ended. Returns whether any child is left. */
bool family_reap(void);

/* Kills every descendant, and waits for each. */
void family_end(void);

#endif
