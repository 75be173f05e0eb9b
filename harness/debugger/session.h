/* One run of a step's tests under the debugger, seen from one file of the
 * student's: its calls, their variables, and the lines as they run. */
#ifndef DEBUGGER_SESSION_H
#define DEBUGGER_SESSION_H

#include "debugger/source.h"
#include "debugger/value.h"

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
    const built_call *call;
    const char *file;
    debugged_source source;
    viewer *view;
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

/* Runs the program as far as the call. `file` is the base name of one of the
 * student's, and both must outlive the session. Returns NULL, with the cause in
 * `trouble`, if it cannot. */
session *session_open(const built_call *call, const char *file,
                      finding *trouble);
void session_close(session *owned);

/* From now on, stops at the lines from `first` to `last` or passes them. */
void session_watch(session *self, unsigned first, unsigned last,
                   bool is_watched);

/* Where an expression of the innermost call is. The type is NULL if nowhere. */
place session_locate(session *self, const char *expression);

/* The line of the innermost call, or 0 if there is none. */
static inline unsigned session_line(const session *self) {
    return self->depth == 0 ? 0 : self->calls[self->depth - 1].line;
}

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
