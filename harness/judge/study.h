/* What the tutor asks of a judge, beyond what the grader does. */
#ifndef JUDGE_STUDY_H
#define JUDGE_STUDY_H

#include "judge/judge.h"

/* Like judge_step, but does not wait for Valgrind to say whether a fault comes
 * from an uninitialised value. The state is final. judge_step completes the
 * verdict in place; after a wrong answer it only adds to the detail. */
const verdict *judge_step_at_once(judge *self, const course_step *step);

/* Whether judging the step would take no time, as far as is known. */
bool judge_remembers(const judge *self, const course_step *step);

/* Judges a step that is done once more, on the student's own earlier steps and
 * without Valgrind. */
verdict judge_with_own_steps(judge *self, const course_step *step);

/* Runs the student's own tests on the student's own code. */
verdict judge_own_tests_on_own_code(judge *self, const course_step *step);

/* Builds the step's suite for a debugger as `file`, and adds the arguments that
 * lead it to the failing call. Returns false with the reason in `trouble`. */
bool judge_build_for_debugger(judge *self, const course_step *step,
                              const char *file, string_list *arguments,
                              verdict *trouble);

/* Compiles `source` as the step, optimised, and says where the object is. */
bool judge_build_for_runner(judge *self, const course_step *step,
                            const char *source, path *file, verdict *trouble);

#endif
