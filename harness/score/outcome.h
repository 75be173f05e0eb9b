/* What the judge found in one step, cut down to what scores and feedback need.
 * It knows nothing of points, so a new rubric needs no new judging. */
#ifndef SCORE_OUTCOME_H
#define SCORE_OUTCOME_H

#include "judge/judge.h"

typedef struct {
    step_state state;
    tally groups[GROUP_COUNT];
    bool memory_clean;
    char mistake[160];      /* one line, the same for all who made it; or "" */
    char explanation[4096]; /* of the first fault, or "" */
    char unchecked[256];    /* a sentence, if a checker could not be used */
} code_outcome;

typedef struct {
    own_tests_state state;
    tally caught; /* of the known mistakes that the starter file lets through */
    char explanation[2304];
} tests_outcome;

code_outcome judge_code(judge *with, const course_step *step);

/* `folder` is the one that the judge was opened on. */
tests_outcome judge_tests(judge *with, const course_step *step,
                          const char *folder);

#endif
