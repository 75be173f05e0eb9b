/* The values behind a failure, from harness/debugger/probe. */
#ifndef DEBUGGER_GATHER_H
#define DEBUGGER_GATHER_H

#include "judge/judge.h"

/* What a debugger saw of a failing call, as plain data with no pointers and no
 * addresses. All of its strings are safe to print. */

typedef enum {
    SEEN_VALUE,   /* not a pointer */
    SEEN_TARGET,  /* a pointer into a live block, a variable or the caller's */
    SEEN_OUTSIDE, /* one that is just outside a block or a variable */
    SEEN_NEVER_SET,
    SEEN_NULL,
    SEEN_FREED,
    SEEN_DEAD_LOCAL,
    SEEN_WILD,
} seen_kind;

typedef struct {
    char expression[NAME_SIZE]; /* as the student wrote it: "list.length" */
    seen_kind kind;
    /* For the first three kinds: the value, or what the pointer points at or is
     * outside, as value_words has it. "" if that cannot be shown. */
    char words[64];
} seen_value;

/* `line.number` is 0 if there is nothing to tell. */
typedef struct {
    source_line line;
    seen_value values[8];
    size_t count;
} seen_line;

typedef struct {
    /* What the line at places[PLACE_USED].inner names, at the fault. */
    seen_line fault;
    /* A line that names something that had never been set, and those things. It
     * may come before the line where Valgrind saw the garbage matter. */
    seen_line unset;
    /* The innermost loop that is never left, and what its condition names that
     * stays the same from round to round. */
    seen_line loop;
    bool is_stuck; /* the condition names something, and all of it stays so */
} evidence;

/* has_gdb says whether this machine has the one debugger that the kit can
 * drive, and NO_GDB is the sentence for a goal that needs it. On a Mac gdb
 * cannot run ARM programs, and the judge's shared objects hold no debug
 * information. */
#ifdef __APPLE__
#define NO_GDB(goal)                                                           \
    "make " goal " needs gdb, which the kit cannot use on macOS. The dev "     \
    "container has it. Or write a main: make try shows how to build a "        \
    "program that lldb can run."

static inline bool has_gdb(void) {
    return false;
}
#else
#define NO_GDB(goal)                                                           \
    "make " goal " needs gdb, which is missing. To install it, or to see the " \
    "command that does, type: make setup " goal

static inline bool has_gdb(void) {
    return program_find("gdb", &(path){""});
}
#endif

/* Runs the failing call again under a debugger, for a verdict from judge_step.
 * It is all zeros, at once, without gdb or for a failure that has no values to
 * show; and also if anything goes wrong. It prints nothing, takes a bounded
 * time, and remembers its answer for as long as the verdict holds. */
evidence evidence_gather(judge *self, const course_step *step,
                         const verdict *judged);

/* A verdict's failing call, built so that gdb can run it again; if it has none,
 * its failing test; and if it has none of those, the first. */
typedef struct {
    path folder, sources;
    char file[NAME_SIZE + 8]; /* the step's own, in `sources` */
    bool has_focus;
    finding judged;
} built_call;

/* The keys of the call and of its evidence, in the cache at PROBE_FOLDER. */
enum { PROBE_QUESTION, PROBE_ANSWER };

/* Its folder goes when the judge is closed. */
bool call_build(built_call *made, judge *owner, const course_step *step,
                const verdict *judged, finding *trouble);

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
