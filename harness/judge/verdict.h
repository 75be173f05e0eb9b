/* What the judge found, as plain data: it holds no pointers, so it can be
 * copied and stored as it is. Every string is safe to print and valid UTF-8. */
#ifndef JUDGE_VERDICT_H
#define JUDGE_VERDICT_H

#include "course/course.h"

typedef enum {
    STATE_TO_DO, /* a TODO line was reached */
    STATE_FAILING,
    STATE_WAITING, /* it calls an earlier step that is not done */
    STATE_DONE,
    STATE_UNJUDGED, /* a fault of the kit or the machine, not of the student */
} step_state;

typedef enum {
    FAULT_NONE,
    FAULT_MISSING_FILE,
    FAULT_COMPILE, /* or link */
    FAULT_REFUSED, /* it reaches for the tests, the checkers or a solution */
    FAULT_WRONG_ANSWER,
    FAULT_LEAK,
    FAULT_MEMORY,     /* out of bounds, after free, uninitialised, NULL... */
    FAULT_ALLOCATION, /* wrong when an allocation fails */
    FAULT_CRASH,
    FAULT_RUNAWAY, /* it would not stop looping, sleeping or allocating */
    FAULT_EXIT,
    FAULT_INPUT, /* it reads standard input */
    FAULT_GROWTH,
} fault_kind;

typedef enum {
    GROUP_EXAMPLES,
    GROUP_EDGES,
    GROUP_RANDOM,
    GROUP_ALLOCATION, /* empty for functions that cannot report failure */
    GROUP_HIDDEN,     /* the instructor's own, run only when grading */
    GROUP_COUNT,
} test_group;

typedef struct {
    unsigned passed, total;
} tally;

typedef struct {
    step_state state;
    fault_kind fault;
    step_set waiting_for;
    step_set calls; /* the earlier steps that its own file calls */
    step_set uses;  /* those, and all that they call in turn */

    /* Complete only when grading; otherwise judging stops at the first fault.
     * A test with the right answers passes even if it leaks. Code that is
     * refused, or whose work grows too fast, passes none. */
    tally groups[GROUP_COUNT];
    bool memory_clean; /* no leak or memory error in any of the runs */
    bool used_sanitizers, used_valgrind;

    /* The first fault. Text of a hidden test is withheld. */
    char test[128];     /* the failing test's name as a sentence, or "" */
    char headline[160]; /* one line, the same for all who made this mistake */
    char detail[3072];  /* the call, the answers, the source lines */
    char advice[512];   /* the misconception if one fits, else what to try */
    char misconception[160]; /* its first sentence, for counting; or "" */

    char warnings[1024];
    char prints[1024];   /* the student's own output; none when grading */
    char unchecked[256]; /* a sentence, if a checker could not be used */
    char log[128];       /* the file with the raw report, or "" */

    /* How to reach the failing call again. `call` is 0 if there is none. */
    unsigned test_number, call;
    char function[NAME_SIZE];
    bool may_have_cause;   /* Valgrind has yet to look at the failing test */
    bool is_from_valgrind; /* so the call is one of the light run */
} verdict;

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
    unsigned known, caught;
    /* Counting only the mistakes that the starter file lets through. */
    unsigned known_beyond_starter, caught_beyond_starter;
    char detail[2048]; /* why the state is not SCORED */
    char nudge[256];   /* about one mistake that got away, or "" */
} own_tests_verdict;

#endif
