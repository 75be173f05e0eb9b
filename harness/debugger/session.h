/* One run of a step's tests under the debugger, seen from one file of the
 * student's: its calls, their variables, and the lines as they run. */
#ifndef DEBUGGER_SESSION_H
#define DEBUGGER_SESSION_H

#include "debugger/source.h"
#include "debugger/value.h"
#include "judge/judge.h"

#define DEEPEST_CALL 40

/* A place in the code where a line starts, or goes on after another. */
typedef struct {
    address code;
    unsigned line;
    bool starts_round;   /* of a loop within one line */
    unsigned breakpoint; /* 0 while it is not watched */
} waypoint;

typedef struct {
    char function[NAME_SIZE];
    unsigned serial; /* no other call in the run has it */
    unsigned level;  /* gdb's, from 0 for the innermost frame */
    unsigned line;
    waypoint now;       /* where its frame is, which may be on another line */
    address passed[32]; /* the breakpoints met since `line` began */
    size_t passed_count;
} live_call;

typedef struct {
    viewer *view;
    debugged_source source;
    char file[NAME_SIZE + 8];
    path folder, prints;
    /* Breakpoints are numbered in order: exits, faults, and then waypoints. */
    unsigned last_exit, last_fault;
    waypoint *waypoints;
    size_t waypoint_count;

    live_call calls[DEEPEST_CALL]; /* the outermost first */
    size_t depth;
    unsigned serial;

    bool is_at_breakpoint;
    bool is_at_waypoint; /* a return has led to one, which is yet to be told */
    place result;        /* after EVENT_RETURN; its type is NULL if unknown */
} session;

/* Builds the program, and runs it as far as the verdict's failing call; if it
 * has none, to the failing test; and if it has none of those, to the first.
 * `file` is the base name of a file in the student's folder. Returns NULL, with
 * the cause in `trouble`, if it cannot. */
session *session_open(judge *owner, const course_step *step,
                      const verdict *judged, const char *file,
                      finding *trouble);
void session_close(session *owned);

/* From now on, stops at the lines from `first` to `last` or passes them. */
void session_watch(session *self, unsigned first, unsigned last,
                   bool is_watched);

/* Where an expression of calls[index] is. The type is NULL if it is nowhere. */
place session_locate(session *self, size_t index, const char *expression);

/* After EVENT_FAULT: the address that ASan objects to, or 0. Memory can be read
 * afterwards, but nothing can be located. */
address session_bad_address(session *self);

typedef enum {
    EVENT_LINE,   /* the innermost call is about to run its `line` */
    EVENT_RETURN, /* calls[depth] has just returned */
    EVENT_TICK,
    EVENT_FAULT, /* a crash, or a sanitizer is about to report */
    EVENT_EXIT,  /* the program is about to end, or has */
    EVENT_TOO_DEEP,
    EVENT_LOST,
} run_event;

/* Runs to the next line or return. All the lines must be watched. */
run_event session_step(session *self);

/* Runs to a watched line, or until calls[index] returns if there is such a
 * call, or for as many ticks unless that is 0. Then reads the calls afresh, the
 * innermost if they are too many. */
run_event session_run(session *self, size_t index, unsigned ticks);

#endif
