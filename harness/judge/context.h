/* What all parts of the judge share. */
#ifndef JUDGE_CONTEXT_H
#define JUDGE_CONTEXT_H

#include "judge/toolchain.h"

typedef enum {
    CHECKER_SANITIZERS,
    CHECKER_NONE,
    CHECKER_MEMCHECK,
    CHECKER_ORIGINS, /* Memcheck, tracing uninitialised values back */
    CHECKER_CALLGRIND,
    CHECKER_COUNT,
} checker;

/* The runtime, up and waiting for requests. */
typedef struct {
    process *running; /* NULL until it is needed */
    path folder;
    bool has_greeted;
} server;

struct judge {
    const course *all;
    judge_options options;
    toolchain tools;
    digest fingerprint; /* the tools, and the code that every step relies on */
    scratch work;
    path passing; /* in there: a cache of the objects that are not to be kept */
    text log;     /* the raw output behind the verdict in hand */

    struct shared_object
        *objects; /* those that have been asked for, latest first */
    string_list runtime_symbols;
    finding runtime_trouble; /* so that a build that fails is tried only once */
    server servers[CHECKER_COUNT];
    bool has_kept_pace[CHECKER_COUNT]; /* the control has, under that checker */
    bool fetches_nothing; /* Valgrind has waited in vain for DEBUGINFOD_URLS */
    verdict *verdicts[MAX_STEPS]; /* NULL until the step is judged */
};

/* Makes an empty folder for one job. */
bool job_folder_make(const judge *self, path *made, finding *trouble);
void job_folder_remove(const path *folder);

/* Sets PROBLEM_CANNOT_WRITE from errno, and returns false. */
bool cannot_write(const char *where, finding *trouble);

/* Adds the limits that every job has, and the launcher unless it is trusted. */
command job_confined(const judge *self, command job, bool is_trusted);

/* Has sh run the compiler or its like, in `folder` or, if NULL, the kit. */
process_result job_run_script(const judge *self, const char *script,
                              const char *folder, bool is_trusted);

/* Whether the disk has room, so that a failure cannot be put down to that. */
bool has_room(const judge *self, finding *trouble);

void log_output(judge *self, const char *title, const text *raw);

#endif
