#include "debugger/trace/trace.h"

#include "debugger/probe/probe.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOMENTS = 1000, MOMENTS_OF_A_RUNAWAY = 200, MOST_TICKS = 100 };

/* On a machine so slow, the session's own limit would come first. */
#define MOST_SECONDS 15

typedef struct {
    session *run;
    recording made;
    box_list boxes;
    watchlist *values;
} recorder;

/* Most of a picture is the same as the one before, and is kept only once. */
static void add_piece(recorder *self, text *piece, const char *before,
                      text *to) {
    string_list *const pieces = &self->made.pieces;
    size_t index = pieces->length;
    while (index > 0 && strcmp(pieces->items[index - 1], piece->chars) != 0) {
        index--;
    }
    if (index == 0) {
        strings_add(pieces, piece->chars);
        index = pieces->length;
    }
    text_addf(to, "%s%zu", before, index - 1);
    text_free(piece);
}

static void draw(recorder *self, place result, text *to) {
    const session *const run = self->run;
    const scene now = {run, &self->boxes};
    text piece = {0};
    picture_add_variables(&now, run->globals, run->global_count, 0, &piece);
    add_piece(self, &piece, "\"globals\":", to);
    text_add(to, ",\"calls\":[");
    for (size_t i = 0; i < run->depth; i++) {
        const live_call *const call = &run->calls[i];
        text_add(to, i == 0 ? "[" : ",[");
        json_add_string(to, call->function);
        text_addf(to, ",%u", call->line);
        picture_add_variables(&now, call->variables, call->variable_count,
                              call->serial, &piece);
        add_piece(self, &piece, ",", to);
        text_add(to, "]");
    }
    text_add(to, "],\"boxes\":[");
    for (size_t i = 0; i < self->boxes.length; i++) {
        picture_add_box(&now, &self->boxes.items[i], &piece);
        add_piece(self, &piece, i == 0 ? "" : ",", to);
    }
    text_add(to, "]");
    if (result.type != NULL) {
        text_add(to, ",\"result\":");
        picture_add_value(&now, result, to);
    }
}

static void write_call(const session *run, const live_call *call, text *to) {
    enum { ARGUMENT_ROOM = 56 };
    text_addf(to, "%s(", call->function);
    for (size_t i = 0; i < call->variable_count; i++) {
        text_addf(to, "%s%s = ", i == 0 ? "" : ", ", call->variables[i].name);
        write_argument(&run->view, call->variables[i].is, ARGUMENT_ROOM, to);
    }
    text_add(to, ")");
}

static void take(recorder *self, moment_kind kind, bool follows_gap) {
    enum { RESULT_ROOM = 60 };
    const session *const run = self->run;
    recording *const made = &self->made;
    const size_t depth = run->depth - (kind != MOMENT_RETURN);
    const live_call *const call = &run->calls[depth];
    const place result = kind == MOMENT_RETURN ? run->result : (place){0};
    memory_picture now = {kind, depth, call->serial, call->line,
                          .follows_gap = follows_gap};
    SET_STRING(now.function, call->function);
    boxes_update(&self->boxes, run, result);
    now.changes =
        watchlist_update(self->values, run, &self->boxes, kind == MOMENT_CALL);
    text words = {0};
    if (kind == MOMENT_CALL) {
        write_call(run, call, &words);
    } else if (result.type != NULL) {
        write_argument(&run->view, result, RESULT_ROOM, &words);
    }
    SET_STRING(now.words, text_string(&words));
    text_free(&words);
    text_free(&made->prints);
    session_prints(run, &made->prints);
    now.printed = made->prints.length;
    draw(self, result, &now.picture);
    APPEND(made->moments, made->length, now);
}

/* Returns EVENT_LINE if the call has not come to its end. */
static run_event follow(recorder *self, size_t most) {
    session *const run = self->run;
    const double deadline = clock_seconds() + MOST_SECONDS;
    session_watch(run, 1, UINT_MAX);
    while (self->made.length < most && clock_seconds() < deadline) {
        const unsigned serial = run->serial;
        const run_event what = session_step(run);
        if (what == EVENT_LINE) {
            take(self, run->serial == serial ? MOMENT_LINE : MOMENT_CALL,
                 false);
        } else if (what == EVENT_RETURN && run->depth > 0) {
            take(self, MOMENT_RETURN, false);
        } else {
            return what;
        }
    }
    return EVENT_LINE;
}

static run_event run_on(recorder *self, problem expected) {
    session *const run = self->run;
    session_watch_nothing(run);
    if (expected == PROBLEM_TOO_SLOW || expected == PROBLEM_HOARDING) {
        self->made.loop =
            probe_loop(run, expected == PROBLEM_HOARDING, &(bool){0});
        return EVENT_TICK;
    }
    debugger_heed_ticks(run->in, true);
    run_event what = EVENT_TICK;
    for (size_t i = 0; i < MOST_TICKS && what == EVENT_TICK; i++) {
        what = session_run(run, 0);
    }
    return what;
}

recording record(session *run, problem expected) {
    recorder *const self = must_calloc(1, sizeof *self);
    self->run = run;
    self->values = watchlist_open();
    run_event ending = follow(self, expected == PROBLEM_TOO_SLOW ||
                                            expected == PROBLEM_HOARDING
                                        ? MOMENTS_OF_A_RUNAWAY
                                        : MOST_MOMENTS);
    const bool has_gap = ending == EVENT_LINE;
    ending = has_gap ? run_on(self, expected) : ending;
    if (ending == EVENT_RETURN) {
        take(self, MOMENT_RETURN, has_gap);
    } else if ((ending == EVENT_FAULT || ending == EVENT_EXIT) &&
               run->depth > 0 && self->made.length > 0) {
        take(self, MOMENT_STOP, has_gap);
    }
    recording made = self->made;
    made.ending = ending;
    watchlist_close(self->values);
    free(self);
    return made;
}

void recording_free(recording *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        text_free(&owned->moments[i].picture);
    }
    free(owned->moments);
    strings_free(&owned->pieces);
    text_free(&owned->prints);
}
