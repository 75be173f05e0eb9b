/* Opening a judge, and asking it for verdicts. */
#ifndef JUDGE_JUDGING_H
#define JUDGE_JUDGING_H

#include "judge/verdict.h"

/* judging.c: the one piece of code that builds a step, runs its suite and gives
 * a verdict. `make test` and the grader only present what it returns. */

#define DEFAULT_SEED 1970

typedef struct {
    const char *folder; /* holds NN_name.c and tests/NN_name_test.c */
    uint64_t seed;

    /* Run tests/hidden/NN_name_test.c too. Nothing of the student's is
     * remembered or logged, and each file is compiled with only the folder's
     * headers in sight. */
    bool grading;

    /* A repair takes nothing from solutions/, as in a student edition. */
    bool borrows_nothing;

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

/* What the tutor asks of a judge, beyond what the grader does. */

/* Like judge_step, but does not wait for Valgrind to say whether a fault comes
 * from an uninitialised value. The state is final. judge_step completes the
 * verdict in place; after a wrong answer it only adds to the finding. */
const verdict *judge_step_at_once(judge *self, const course_step *step);

/* Those of `steps` that have been begun, and changed since they were judged. */
step_set judge_changed_steps(judge *self, step_set steps);

/* Compiles on all cores what judging `steps` will need. */
void judge_prepare(judge *self, step_set steps);

/* Starts Valgrind in the background, unless it is up. */
void judge_warm_up(judge *self);

/* Forgets the verdicts and the files, but keeps Valgrind. Returns false if the
 * kit or the tools have changed: then close the judge, and open another. */
bool judge_refresh(judge *self);

/* Judges a step that is done once more, on the student's own earlier steps and
 * without Valgrind. */
verdict judge_with_own_steps(judge *self, const course_step *step);

/* Runs the student's own tests on the student's own code. */
verdict judge_own_tests_on_own_code(judge *self, const course_step *step);

/* Fills `folder` so that RUNTIME_NAME, run there with FOR_DEBUGGER and with
 * REQUEST_NAME as its input, runs the step's tests as `replay` says. It has the
 * sanitizers if `is_checked` and the machine has them. */
#define RUNTIME_NAME "runtime"
#define REQUEST_NAME "request"
bool judge_build_for_debugger(judge *self, const course_step *step,
                              run_settings replay, bool is_checked,
                              const char *folder, finding *trouble);

/* Compiles `source` as the step, optimised and with its helpers renamed so that
 * they clash with no other step's, and says where the object file is. */
bool judge_build_for_runner(judge *self, const course_step *step,
                            const char *source, path *file, finding *trouble);

#endif
