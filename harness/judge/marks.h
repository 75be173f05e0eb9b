/* How much of an answer is right, where its verdict stops at the first fault.
 * handouts/scores.md turns these counts into points. */
#ifndef JUDGE_MARKS_H
#define JUDGE_MARKS_H

#include "judge/judging.h"

typedef struct {
    unsigned passed, total;
} tally;

typedef struct {
    char name[NAME_SIZE];
    unsigned cases, right, nearly; /* of the model's sample */
    /* What the best constant or trivial answer gets, and some more for luck. */
    unsigned trivial;
    unsigned tests_passed[GROUP_COUNT]; /* of those that call it last */
} function_tally;

typedef struct {
    /* None if no case was worth trying. For a step with no model, the tests
     * stand for the cases. One with no name is for all of its functions. */
    function_tally functions[SAMPLE_FUNCTIONS];
    unsigned function_count;
    /* The most that one call left, if leaks are its only fault of memory. */
    unsigned leaked_blocks;
    unsigned not_run[GROUP_COUNT]; /* tests that marking had to stop short of */
    bool mishandles_failure;       /* of an allocation */
    bool fails_when_large;         /* so that what passes earns nothing */
} answer_tallies;

typedef struct {
    /* The step's, unless marking met a fault of the machine, or one that
     * forfeits all: code that is refused, or whose work grows too fast. */
    verdict judged;
    /* A test with the right answers passes even if it leaks. */
    tally groups[GROUP_COUNT];
    answer_tallies tallies;
    bool memory_clean; /* no leak or memory error in any of the runs */
} step_marks;

/* Judges the step and, if it has a fault, runs the rest of its tests and a
 * sample of its model's cases. */
step_marks mark_answer(judge *self, const course_step *step);

/* A case that is nearly right counts as half of one. */
static inline unsigned halves_right(const function_tally *of) {
    return CASE_RIGHT * of->right + CASE_NEARLY * of->nearly;
}

static inline bool beats_trivial(const function_tally *of) {
    return halves_right(of) > CASE_RIGHT * of->trivial;
}

#endif
