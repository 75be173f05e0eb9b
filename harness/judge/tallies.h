/* How much of a failing answer is right, function by function. Counted only
 * when grading. */
#ifndef JUDGE_TALLIES_H
#define JUDGE_TALLIES_H

#include "course/course.h"
#include "runtime/protocol.h"

typedef struct {
    char name[NAME_SIZE];
    unsigned cases, right, nearly; /* of the model's sample */
    /* What the best constant or trivial answer gets, and some more for luck. */
    unsigned trivial;
    unsigned tests_passed[GROUP_COUNT]; /* of those that call it last */
} function_tally;

typedef struct {
    /* None if no case was worth trying. With no model, see constants.h. */
    function_tally functions[SAMPLE_FUNCTIONS];
    unsigned function_count;
    /* The most that one call left, if leaks are its only fault of memory. */
    unsigned leaked_blocks;
    bool mishandles_failure; /* of an allocation */
} answer_tallies;

/* A case that is nearly right counts as half of one. */
static inline unsigned halves_right(const function_tally *of) {
    return CASE_RIGHT * of->right + CASE_NEARLY * of->nearly;
}

static inline bool beats_trivial(const function_tally *of) {
    return halves_right(of) > CASE_RIGHT * of->trivial;
}

#endif
