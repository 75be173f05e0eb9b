/* The one piece of code that builds a step, runs its suite and gives a verdict.
 * `make test` and the grader only present what it returns. */
#ifndef JUDGE_JUDGING_H
#define JUDGE_JUDGING_H

#include "judge/verdict.h"

#define DEFAULT_SEED 1970

typedef struct {
    const char *folder; /* holds NN_name.c and tests/NN_name_test.c */
    uint64_t seed;

    /* Run tests/hidden/NN_name_test.c too. Nothing of the student's is
     * remembered or logged, and each file is compiled with only the folder's
     * headers in sight. */
    bool grading;

    /* When grading, every command that touches the student's code goes through
     * `launch` unless that is NULL. Its folder is then a new one in `scratch`,
     * which holds all that it needs beyond the system's own files. */
    launch_fn launch;
    void *launch_context;
    const char *scratch; /* NULL for build/scratch */
} judge_options;

typedef struct judge judge;

/* The strings in `options` and `all` must outlive the judge. Returns NULL, with
 * the cause in `trouble`, if a tool is missing. A judge serves one student.
 * Judges in separate processes may work side by side. */
judge *judge_open(const course *all, const judge_options *options,
                  finding *trouble);
void judge_close(judge *self);

/* Changes whenever the kit, the solutions or the tools do. */
digest judge_fingerprint(const judge *self);

/* Judges one step alone. Earlier steps come from solutions/ if that exists, and
 * otherwise from `folder`. The verdict lives as long as the judge. */
const verdict *judge_step(judge *self, const course_step *step);

/* Those of the step's suite and hidden tests. Empty without a reference. */
unregistered_tests judge_unregistered_tests(judge *self,
                                            const course_step *step);

#endif
