/* Scores a student's tests by the known mistakes that they catch. */
#ifndef JUDGE_OWN_TESTS_H
#define JUDGE_OWN_TESTS_H

#include "judge/judging.h"

typedef enum {
    OWN_TESTS_MISSING,
    OWN_TESTS_BROKEN,   /* they do not compile, or are refused */
    OWN_TESTS_WRONG,    /* they fail on a correct answer, so they catch none */
    OWN_TESTS_UNSCORED, /* solutions/ is absent */
    OWN_TESTS_SCORED,
    OWN_TESTS_UNJUDGED, /* a fault of the kit or the machine */
} own_tests_state;

/* How good a student's own tests of one step are. */
typedef struct {
    own_tests_state state;
    finding found;       /* why they are not scored */
    bool pass_reference; /* if wrong: it was another correct answer that failed
                          */
    unregistered_tests unregistered;
    unsigned known, caught;
    /* Counting only the mistakes that the starter file lets through. */
    unsigned known_beyond_starter, caught_beyond_starter;
    char nudge[256]; /* from the file of a mistake that got away, or "" */
} own_tests_verdict;

/* Runs the student's own tests against the correct answers and the known
 * mistakes in solutions/. */
own_tests_verdict judge_own_tests(judge *self, const course_step *step);

/* For a step with no known mistake that the starter file lets through. Each of
 * `slips` is the text of a wrong answer, and serves as one more. If the starter
 * catches those too, all count, but only for tests that the student wrote. */
own_tests_verdict judge_own_tests_with(judge *self, const course_step *step,
                                       const string_list *slips);

#endif
