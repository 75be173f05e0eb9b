#include "debugger/trace/trace.h"

#include "debugger/probe/probe.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOMENTS = 1000, MOMENTS_OF_A_RUNAWAY = 200, MOST_TICKS = 100 };

/* On a machine so slow, the session's own limit would come first. */
#define MOST_SECONDS 15

typedef struct {
    scene *now;
    const finding *judged;
    recording made;
    size_t printed; /* bytes, so far */
} recorder;

/* For a pointer, & and what it points at. */
static void write_argument(viewer *view, place what, text *to) {
    enum { ROOM = 56 };
    const bool is_pointer = what.type->shape == FORM_POINTER;
    const place target = is_pointer ? value_target(view, what) : what;
    const bool is_followed = is_pointer && value_items_from(view, target) > 0 &&
                             target.type->shape != FORM_CHAR;
    text_addf(to, "%s%s", is_followed ? "&" : "",
              value_words(view, is_followed ? target : what, ROOM).chars);
}

static void write_call(const session *run, const live_call *call, text *to) {
    text_addf(to, "%s(", call->function);
    for (size_t i = 0, told = 0; i < run->view->variable_count; i++) {
        const variable *const its = &run->view->variables[i];
        if (its->owner == call->serial) {
            text_addf(to, "%s%s = ", told++ == 0 ? "" : ", ", its->name);
            write_argument(run->view, its->is, to);
        }
    }
    text_add(to, ")");
}

/* All that is new goes to the page, and its first line among the changes. */
static void add_prints(recorder *self, change_list *changes) {
    text all = {0};
    file_read(self->now->run->prints.chars, &all);
    if (all.length > self->printed) {
        const char *const start = all.chars + self->printed;
        value_change told = {.name = ""};
        SET_PRINTABLE(told.words,
                      STRING("prints \"%.60s\"",
                             STRING("%.*s", (int)strcspn(start, "\n"), start)));
        changes_add(changes, &told);
        script_add_string(&self->made.script, "prints", start);
        self->printed = all.length;
    }
    text_free(&all);
}

static void add_moment(text *to, const moment *made, unsigned ran) {
    static const char *const kinds[] = {"call", "line", "return", "stop"};
    script_add_string(to, "kind", kinds[made->kind]);
    script_add_string(to, "name", made->function);
    script_add_string(to, "words", made->words);
    text_addf(to, "line:%u,ran:%u,depth:%zu,serial:%u,gap:%d,changes:[",
              made->line, ran, made->depth, made->serial, made->follows_gap);
    for (size_t i = 0; i < made->changes.length; i++) {
        script_add_string(to, "", made->changes.items[i].words);
    }
    text_add(to, "],");
}

static void take(recorder *self, moment_kind kind, bool follows_gap) {
    scene *const now = self->now;
    const session *const run = now->run;
    text *const script = &self->made.script;
    const size_t depth = run->depth - (kind != MOMENT_RETURN);
    const live_call *const call = &run->calls[depth];
    const place result = kind == MOMENT_RETURN ? run->result : (place){0};
    moment made = {kind, depth, call->serial, call->line,
                   .follows_gap = follows_gap};
    SET_STRING(made.function, call->function);
    text words = {0};
    if (kind == MOMENT_CALL) {
        write_call(run, call, &words);
    } else if (result.type != NULL) {
        write_argument(run->view, result, &words);
    }
    SET_STRING(made.words, text_string(&words));
    text_free(&words);

    now->line = follows_gap ? 0 : now->line;
    scene_update(now, result);
    made.changes = scene_changes(
        now,
        kind == MOMENT_CALL || kind == MOMENT_RETURN ? call->serial : UINT_MAX);
    text_add(script, "{");
    add_prints(self, &made.changes);
    misstep fault = {0};
    if (kind == MOMENT_STOP && self->made.ending == EVENT_FAULT) {
        fault = find_misstep(now, self->judged);
    }
    if (fault.in != NULL) {
        changes_add(&made.changes, &fault.told);
    }
    add_moment(script, &made, now->line);
    picture_add(now, &fault, script);
    text_add(script, "},\n");
    now->line = run->depth == 0 ? 0 : run->calls[run->depth - 1].line;
    APPEND(self->made.moments, self->made.length, made);
}

/* Returns EVENT_LINE if the call has not come to its end. */
static run_event follow(recorder *self, size_t most) {
    session *const run = self->now->run;
    const double deadline = clock_seconds() + MOST_SECONDS;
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

recording record(session *run, const finding *judged) {
    recorder self = {must_calloc(1, sizeof(scene)), .judged = judged};
    recording *const made = &self.made;
    self.now->run = run;
    text_add(&made->script, "moments:[\n");
    session_watch(run, 1, UINT_MAX, true);
    made->ending = follow(&self, may_be_looping(judged) ? MOMENTS_OF_A_RUNAWAY
                                                        : MOST_MOMENTS);
    session_watch(run, 1, UINT_MAX, false);
    const bool has_gap = made->ending == EVENT_LINE;
    if (has_gap && may_be_looping(judged)) {
        made->loop =
            probe_loop(run, judged->what == PROBLEM_HOARDING, &(bool){0});
        made->ending = EVENT_TICK;
    } else if (has_gap) {
        made->ending = session_run(run, 0, MOST_TICKS);
    }
    if (made->ending == EVENT_RETURN) {
        take(&self, MOMENT_RETURN, has_gap);
    } else if ((made->ending == EVENT_FAULT || made->ending == EVENT_EXIT) &&
               run->depth > 0 && made->length > 0) {
        take(&self, MOMENT_STOP, has_gap);
    }
    text_add(&made->script, "],");
    scene_drop(self.now, true);
    free(self.now);
    return self.made;
}
