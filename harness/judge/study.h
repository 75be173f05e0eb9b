/* What the tutor asks of a judge, beyond what the grader does. */
#ifndef JUDGE_INTERACTIVE_H
#define JUDGE_INTERACTIVE_H

#include "judge/judging.h"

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
