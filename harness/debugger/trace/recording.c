#include "debugger/trace/trace.h"

#include "debugger/probe/probe.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOMENTS = 1000, MOMENTS_OF_A_RUNAWAY = 200, MOST_TICKS = 100 };

/* On a machine so slow, the session's own limit would come first. */
#define MOST_SECONDS 15

/* For a pointer, & and what it points at. */
static short_string argument_words(viewer *view, place what) {
    enum { ROOM = 56 };
    const bool is_pointer = what.type->shape == FORM_POINTER;
    const place target = is_pointer ? value_target(view, what) : what;
    const bool is_followed = is_pointer && value_items_from(view, target) > 0 &&
                             target.type->shape != FORM_CHAR;
    return string_of(
        "%s%s", is_followed ? "&" : "",
        value_words(view, is_followed ? target : what, ROOM).chars);
}

static short_string call_words(viewer *view, const live_call *call) {
    short_string all = {""};
    for (size_t i = 0; i < view->variable_count; i++) {
        const variable *const its = &view->variables[i];
        if (its->owner == call->serial) {
            all = string_of("%s%s%s = %s", all.chars, *all.chars ? ", " : "",
                            its->name, argument_words(view, its->is).chars);
        }
    }
    return string_of("%s(%s)", call->function, all.chars);
}

/* All that is new goes to the page, and its first line among the changes. */
static void add_prints(scene *now, change_list *changes, text *script) {
    text all =
        file_contents(PATH("%s/" PRINTS_NAME, now->run->call->folder.chars));
    if (all.length > now->printed) {
        const char *const start = all.chars + now->printed;
        value_change told = {.name = ""};
        SET_PRINTABLE(told.words,
                      STRING("prints \"%.60s\"",
                             STRING("%.*s", (int)strcspn(start, "\n"), start)));
        changes_add(changes, &told);
        script_add_string(script, "prints", start);
        now->printed = all.length;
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

static void take(recording *to, scene *now, moment_kind kind,
                 bool follows_gap) {
    const session *const run = now->run;
    const size_t depth = run->depth - (kind != MOMENT_RETURN);
    const live_call *const call = &run->calls[depth];
    const place result = kind == MOMENT_RETURN ? run->result : (place){0};
    moment made = {kind, depth, call->serial, call->line,
                   .follows_gap = follows_gap};
    SET_STRING(made.function, call->function);
    if (kind == MOMENT_CALL) {
        SET_STRING(made.words, call_words(run->view, call).chars);
    } else if (result.type != NULL) {
        SET_STRING(made.words, argument_words(run->view, result).chars);
    }

    now->line = follows_gap ? 0 : now->line;
    scene_update(now, result);
    const bool is_quiet = kind == MOMENT_CALL || kind == MOMENT_RETURN;
    made.changes = scene_changes(now, is_quiet ? call->serial : UINT_MAX);
    text_add(&to->script, "{");
    add_prints(now, &made.changes, &to->script);
    const misstep fault =
        to->ending == EVENT_FAULT ? find_misstep(now) : (misstep){0};
    if (fault.in != NULL) {
        changes_add(&made.changes, &fault.told);
    }
    add_moment(&to->script, &made, now->line);
    picture_add(now, &fault, &to->script);
    text_add(&to->script, "},\n");
    now->line = session_line(run);
    APPEND(to->moments, to->length, made);
}

/* Returns EVENT_LINE if the call has not come to its end. */
static run_event follow_call(recording *to, scene *now, size_t most) {
    session *const run = now->run;
    const double deadline = clock_seconds() + MOST_SECONDS;
    while (to->length < most && clock_seconds() < deadline) {
        const unsigned serial = run->serial;
        const run_event what = session_step(run);
        if (what == EVENT_LINE) {
            take(to, now, run->serial == serial ? MOMENT_LINE : MOMENT_CALL,
                 false);
        } else if (what == EVENT_RETURN && run->depth > 0) {
            take(to, now, MOMENT_RETURN, false);
        } else {
            return what;
        }
    }
    return EVENT_LINE;
}

recording record(session *run) {
    const bool is_runaway = may_be_looping(&run->call->judged);
    recording made = {0};
    scene *const now = must_calloc(1, sizeof *now);
    now->run = run;
    text_add(&made.script, "moments:[\n");
    session_watch(run, 1, UINT_MAX, true);
    made.ending = follow_call(&made, now,
                              is_runaway ? MOMENTS_OF_A_RUNAWAY : MOST_MOMENTS);
    session_watch(run, 1, UINT_MAX, false);
    const bool has_gap = made.ending == EVENT_LINE;
    if (has_gap && is_runaway) {
        probe_loop(run, &made.seen);
        made.ending = EVENT_TICK;
    } else if (has_gap) {
        made.ending = session_run(run, 0, MOST_TICKS);
    }
    if (made.ending == EVENT_RETURN) {
        take(&made, now, MOMENT_RETURN, has_gap);
    } else if ((made.ending == EVENT_FAULT || made.ending == EVENT_EXIT) &&
               run->depth > 0 && made.length > 0) {
        take(&made, now, MOMENT_STOP, has_gap);
    }
    text_add(&made.script, "],");
    scene_drop(now, true);
    free(now);
    return made;
}
