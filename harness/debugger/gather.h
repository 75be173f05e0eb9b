/* The values behind a failure, from harness/debugger/probe. */
#ifndef DEBUGGER_GATHER_H
#define DEBUGGER_GATHER_H

#include "debugger/evidence.h"

/* Runs the failing call again under a debugger, for a verdict from judge_step.
 * It is all zeros, at once, without gdb or for a failure that has no values to
 * show; and also if anything goes wrong. It prints nothing, takes a bounded
 * time, and remembers its answer for as long as the verdict holds. */
evidence evidence_gather(judge *self, const course_step *step,
                         const verdict *judged);

/* What the probe reads from the file that PROBE_FILE names. It writes the
 * evidence in its place. */
typedef struct {
    path folder;
    size_t step;
    bool has_sanitizers;
    verdict judged;
} probe_request;

static inline bool used_garbage(const finding *found) {
    return found->what == PROBLEM_UNINITIALIZED ||
           found->underlying == PROBLEM_UNINITIALIZED;
}

static inline bool may_be_looping(const finding *found) {
    return found->what == PROBLEM_TOO_SLOW || found->what == PROBLEM_HOARDING;
}

/* Where the stack runs out is chance, and a leak or a failed audit has no one
 * moment. */
static inline bool has_faulty_line(const finding *found) {
    return is_about_memory(found->what) && found->what != PROBLEM_LEAK &&
           found->what != PROBLEM_RECURSION && !is_from_audit(found->what) &&
           found->places[PLACE_USED].inner.number > 0;
}

#endif
