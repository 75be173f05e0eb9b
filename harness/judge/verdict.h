/* What the judge says of a step. It holds no pointers, so it can be copied and
 * stored as it is. */
#ifndef JUDGE_VERDICT_H
#define JUDGE_VERDICT_H

#include "judge/finding.h"

typedef enum {
    STATE_TO_DO, /* a TODO line was reached */
    STATE_FAILING,
    STATE_WAITING, /* it calls an earlier step that is not done */
    STATE_DONE,
    STATE_UNJUDGED, /* a fault of the kit or the machine, not of the student */
} step_state;

static inline step_state state_after(problem what) {
    return what == PROBLEM_NONE      ? STATE_DONE
           : what == PROBLEM_TO_DO   ? STATE_TO_DO
           : what == PROBLEM_WAITING ? STATE_WAITING
           : is_our_fault(what)      ? STATE_UNJUDGED
                                     : STATE_FAILING;
}

/* Tests that are written but never added to a suite, and so never run. */
#define MOST_UNREGISTERED 8
typedef struct {
    struct {
        char name[128], file[128];
    } items[MOST_UNREGISTERED]; /* the first few */
    unsigned count;
} unregistered_tests;

/* Each is taken to work until it is seen not to. */
typedef struct {
    bool sanitizers, valgrind;
    bool valgrind_is_installed;
} working_checkers;

typedef struct {
    step_state state;
    finding found;
    digest key; /* under which it is remembered, or 0 */
    step_set waiting_for;
    step_set calls; /* the earlier steps that its own file calls */
    step_set uses;  /* those, and all that they call in turn */

    unsigned test_counts[GROUP_COUNT]; /* all 0 if the suite never started */
    bool measures_growth;              /* some of them do */
    bool is_near_limit; /* of time, so that another run might end otherwise */
    working_checkers checkers;
    bool used_valgrind; /* for the whole suite, which had passed without it */
    bool fails_when_large; /* only the measuring of growth found a fault */

    char warnings[1024];  /* the compiler's */
    char own_header[256]; /* one that it includes, but cannot hand in; or "" */
    bool has_main;
    unregistered_tests unregistered;
    char prints[1024]; /* the student's own output; none when grading */
    char log[128];     /* the file with the raw report, or "" */

    /* How to reach the failing call again. `replay.focus` is 0 if there is
     * none. */
    run_settings replay;
    unsigned test_number;
    char function[NAME_SIZE];
    bool may_have_cause; /* Valgrind has yet to look at the failing test */
} verdict;

#endif
