/* What the judge found in one step, cut down to what scores and feedback need.
 * It knows nothing of points, so a new rubric needs no new judging. */
#ifndef SCORE_ASSESSMENT_H
#define SCORE_ASSESSMENT_H

#include "judge/judge.h"
#include "score/scored_repair.h"

typedef struct {
    step_state state;
    tally groups[GROUP_COUNT];
    answer_tallies tallies;
    bool is_tallied; /* false in a stored result that was scored without them */
    scored_repair repair;
    bool is_unexplained;    /* a wrong answer that no misconception fits */
    bool fails_hidden_test; /* as its first fault; this is not stored */
    bool memory_clean;
    bool is_near_limit;     /* of time, so that another run might differ */
    char mistake[160];      /* one line, the same for all who made it; or "" */
    char explanation[4096]; /* of the first fault, or "" */
    char unchecked[256];    /* a sentence, if a checker could not be used */
} code_assessment;

typedef struct {
    own_tests_state state;
    tally caught; /* of the known mistakes that the starter file lets through */
    char explanation[2304];
} tests_assessment;

code_assessment assess_code(judge *with, const course_step *step);

/* Searches for edits that repair a failing step. After a fault of the machine
 * the step is unjudged. */
void assess_repair(judge *with, const course_step *step, code_assessment *code);

/* Adds a line for each hidden test of the steps that count, and each file in
 * tests/hidden/, that is there but never runs. */
void add_idle_tests(text *to, judge *with, const course *all,
                    const bool counts[MAX_STEPS]);

#define NEAR_LIMIT_WORDS                                                       \
    "It came near a time limit, so another run might score it differently."

/* `folder` is the one that the judge was opened on. */
tests_assessment assess_tests(judge *with, const course_step *step,
                              const char *folder);

#endif
