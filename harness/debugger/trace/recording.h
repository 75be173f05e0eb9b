/* One call of a step, moment by moment. */
#ifndef DEBUGGER_TRACE_RECORDING_H
#define DEBUGGER_TRACE_RECORDING_H

#include "debugger/evidence.h"
#include "debugger/trace/changes.h"

typedef enum {
    MOMENT_CALL,   /* a call is about to run its first line */
    MOMENT_LINE,   /* or a later one */
    MOMENT_RETURN, /* it has just returned */
    MOMENT_STOP,   /* the run went no further */
} moment_kind;

typedef struct {
    moment_kind kind;
    size_t depth;    /* of that call, from 0 */
    unsigned serial; /* of that call */
    unsigned line;
    char function[NAME_SIZE];
    char words[320];     /* the call with its arguments, or the result */
    change_list changes; /* since the moment before */
    bool follows_gap;    /* the moments between were not recorded */
    size_t printed;      /* bytes, so far */
    text picture;        /* members of a JSON object: see page.js */
} memory_picture;

typedef struct {
    memory_picture *moments;
    size_t length;
    string_list pieces; /* JSON that the pictures share, by index */
    text prints;
    run_event ending; /* EVENT_TICK if it was still running */
    seen_line loop;   /* the one that it was caught in, if that is known */
} recording;

/* Follows the first call that the session makes in its file. A long one is
 * followed for a while, and then left to run to its end. `expected` is what the
 * judge found. Free the result. */
recording record(session *run, problem expected);
void recording_free(recording *owned);

#endif
