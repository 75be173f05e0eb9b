/* The parts that sandbox.c is made of. On failure they leave errno set. */
#ifndef GRADER_SANDBOX_PARTS_H
#define GRADER_SANDBOX_PARTS_H

#include "grader/sandbox/sandbox.h"

#define MAX_JOB_PROCESSES 64

/* The seccomp filter for tools that build, or for code that runs; or NULL. It
 * is compiled once, and workers inherit it. */
const text *filter_of(bool builds);

/* Reserves two user ids that nothing else on this machine is using. */
bool user_claim(sandbox *box);
bool user_become(const sandbox *box, bool builds);

/* These two exec the job, whose folder is the working directory `here`. */
void enter_as_user(const sandbox *box, const command *job, const char *here);
void enter_namespaces(const sandbox *box, const command *job, const char *here);

/* Waits for `child` and ends as it did, but first kills it should it put too
 * much in the folder `temporary` or, if `watch_here`, the working directory. */
_Noreturn void monitor_child(pid_t child, const char *temporary,
                             bool watch_here);

#endif
