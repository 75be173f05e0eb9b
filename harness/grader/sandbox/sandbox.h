/* Where students' code is compiled and run. handouts/grading.md says what each
 * mode stops. For each command the launcher forks:
 *
 *     monitor  keeps the grader's rights, and watches the temporary folder
 *       child  gives them up, by way of confine.c, and execs
 *
 * CPU time, memory, output and the size of each file are for process_run to
 * limit. This folder is for Linux only. */
#ifndef GRADER_SANDBOX_H
#define GRADER_SANDBOX_H

#include "base/base.h"

#include <sys/types.h>

typedef enum {
    SANDBOX_NAMESPACES, /* bubblewrap */
    SANDBOX_USER,       /* another user, kept from files by Landlock */
    SANDBOX_BARE_USER,  /* another user, kept from files by permissions only */
    SANDBOX_NONE,
    SANDBOX_MODE_COUNT,
} sandbox_mode;

extern const char *const sandbox_names[SANDBOX_MODE_COUNT];

typedef struct {
    sandbox_mode mode;
    path folder;    /* holds all of this sandbox's own files */
    path scratch;   /* in `folder`: for judge_options.scratch */
    path temporary; /* of the command in hand: the one place a test may write */
    string_list visible; /* the system's files, which may be read */
    uid_t user; /* 0, or one that root borrows to run; the next one builds */
    int user_claim; /* a socket that keeps other graders off those two */
} sandbox;

/* Makes a sandbox, for one student at a time, inside the absolute path
 * `parent`, which others must be able to pass through. SANDBOX_SHOW in the
 * environment lists more folders to make visible, as PATH does. Close it either
 * way. Returns false with the cause in `error`. */
bool sandbox_open(sandbox *box, sandbox_mode mode, const char *parent,
                  text *error);
void sandbox_close(sandbox *box);

/* A launch_fn, whose context is an open sandbox. */
void sandbox_launch(const command *job, void *context);

/* probe.c: finds by trial the best mode that works here and hides all the
 * `secrets`, which end with NULL. Or tries just `wanted` unless that is NULL.
 * Never picks SANDBOX_NONE unasked. */
bool sandbox_choose(const char *wanted, const char *parent,
                    const char *const *secrets, sandbox_mode *mode,
                    text *error);

/* confine.c, for the above: the seccomp filter for tools that build, or for
 * code that runs; or NULL. It is compiled once, and workers inherit it. */
const text *filter_of(bool builds);

/* Execs the job, whose folder is the working directory `here`. */
void exec_confined(const sandbox *box, const command *job, const char *here);

#endif
