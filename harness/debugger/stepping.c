/* The part of session.h that runs the program and keeps track of its calls. */
#include "debugger/session.h"

#include <string.h>

/* Room for the kit's own frames, and for those of a sanitizer's report. */
#define MOST_FRAMES (DEEPEST_CALL + 60)

typedef struct {
    address code;
    unsigned level, line;
    char function[NAME_SIZE];
} frame;

/* Where the program has stopped, and why. */
typedef struct {
    run_event why;
    frame frames[MOST_FRAMES]; /* the student's, the innermost first */
    size_t depth;
} stop;

static run_event event_of(const session *self, const char *record) {
    const uint64_t breakpoint = reply_number(record, "bkptno");
    if (has_part(record, "reason=\"exited") ||
        (breakpoint > 0 && breakpoint <= self->last_exit)) {
        return EVENT_EXIT;
    }
    if (has_part(record, "reason=\"signal-received") ||
        (breakpoint > 0 && breakpoint <= self->last_fault)) {
        return has_part(record, "SIGVTALRM") ? EVENT_TICK : EVENT_FAULT;
    }
    return has_part(record, "reason=\"function-finished") ? EVENT_RETURN
           : breakpoint > 0                               ? EVENT_LINE
                                                          : EVENT_LOST;
}

static place read_result(session *self, const char *record) {
    const short_string result = reply_field(record, "gdb-result-var");
    const layout *const type =
        result.chars[0] == '\0'
            ? NULL
            : layout_of(self->in, 0, result.chars, &self->layouts);
    const bool is_hidden = type != NULL && type->shape == FORM_WORD &&
                           !gdb_number(self->in, 0, "debugging_shows_vectors");
    return memory_hold(self->view.bytes, result.chars, is_hidden ? NULL : type);
}

/* Runs until calls[index] returns, if there is such a call, or else on. */
static void go_on(session *self, size_t index, stop *now) {
    now->why = EVENT_LINE;
    if (!self->is_at_waypoint) {
        const char *const record =
            gdb_run(self->in, index < self->depth
                                  ? STRING("-exec-finish --thread 1 --frame %u",
                                           self->calls[index].level)
                                  : "-exec-continue");
        now->why = event_of(self, record);
        self->is_at_breakpoint = has_part(record, "bkptno=");
        self->result = read_result(self, record);
    }
    self->is_at_waypoint = false;
    memory_forget(self->view.bytes);
    now->depth = 0;
    for (const char *at =
             gdb_ask(self->in, "-stack-list-frames 0 %d", MOST_FRAMES - 1);
         (at = strstr(at, "{level=")) != NULL; at++) {
        if (strcmp(base_name(reply_field(at, "file").chars), self->file) == 0) {
            frame *const next = &now->frames[now->depth++];
            next->code = reply_number(at, "addr");
            next->level = (unsigned)reply_number(at, "level");
            next->line = (unsigned)reply_number(at, "line");
            SET_STRING(next->function, reply_field(at, "func").chars);
        }
    }
}

/* Forgets the variables of a call, but for those in `scope`. */
static void leave_scope(session *self, const live_call *call,
                        const c_symbol *scope) {
    variable_list *const all = &self->variables;
    size_t kept = 0;
    for (size_t i = 0; i < all->length; i++) {
        variable its = all->items[i];
        const c_symbol *name = scope;
        while (name != NULL &&
               name != self->source.parsed.facts[its.id].named) {
            name = name->outer;
        }
        if (its.owner == call->serial) {
            its.is_unset = its.is_unset &&
                           memory_is_filled(self->view.bytes, its.is, 0) &&
                           !source_may_clear(&self->source, call->line, its.id);
        }
        all->items[kept] = its;
        kept += its.owner != call->serial || name != NULL;
    }
    all->length = kept;
}

/* Reads those variables from `name` outwards that are new. GCC fills a bool or
 * a vector that has no first value with zeros, so that one can be told only
 * from the source, and only if the call is followed from its start. */
static void enter_scope(session *self, size_t index, c_symbol *scope,
                        const c_symbol *name, bool is_followed) {
    if (name == NULL || !program_declares(&self->source.parsed, name)) {
        return;
    }
    enter_scope(self, index, scope, name->outer, is_followed);
    variable next = {.id = name->at,
                     .owner = name->depth == 0 ? 0 : self->calls[index].serial};
    bool is_new = name->kind == SYMBOL_VARIABLE &&
                  scope_find(scope, name->name, false) == name;
    for (size_t i = 0; i < self->variables.length; i++) {
        const variable *const known = &self->variables.items[i];
        is_new &= known->id != next.id || known->owner != next.owner;
    }
    next.is = is_new ? session_locate(self, index, name->name) : (place){0};
    if (next.is.type != NULL) {
        SET_STRING(next.name, name->name);
        next.is_unset = is_followed && next.is.type->shape < FORM_ARRAY &&
                        source_starts_unset(&self->source, name);
        APPEND(self->variables.items, self->variables.length, next);
        if (name->is_parameter && index == 0) {
            viewer_see_parameter(&self->view, next.is);
        }
    }
}

static void move_call(session *self, size_t index, unsigned line,
                      line_stage stage) {
    c_symbol *const scope = source_scope(&self->source, line, stage);
    leave_scope(self, &self->calls[index], scope);
    enter_scope(self, index, scope, scope, stage != LINE_RUNS);
    self->calls[index].line = line;
    self->calls[index].passed_count = 0;
}

/* Keeps the calls that seem to be the same ones, and begins the rest. */
static void match_calls(session *self, const stop *now) {
    const size_t depth = now->depth < DEEPEST_CALL ? now->depth : DEEPEST_CALL;
    const frame *const outermost = &now->frames[depth - (depth > 0)];
    size_t same = 0;
    while (same < depth && same < self->depth &&
           !strcmp(self->calls[same].function, (outermost - same)->function)) {
        self->calls[same].level = (outermost - same)->level;
        same++;
    }
    while (self->depth > same) {
        leave_scope(self, &self->calls[--self->depth], NULL);
    }
    for (; self->depth < depth; self->depth++) {
        const frame *const its = outermost - self->depth;
        live_call *const call = &self->calls[self->depth];
        *call = (live_call){.serial = ++self->serial, .level = its->level};
        SET_STRING(call->function, its->function);
    }
}

/* For a stop that may be anywhere within a line. */
static run_event catch_up(session *self, const stop *now) {
    match_calls(self, now);
    for (size_t i = 0; i < self->depth; i++) {
        const unsigned line = now->frames[self->depth - 1 - i].line;
        if (source_facts(&self->source, line).has_statement) {
            move_call(self, i, line, LINE_RUNS);
        }
        self->calls[i].line = line;
    }
    return now->why;
}

run_event session_run(session *self, size_t index, unsigned ticks) {
    stop now = {.why = EVENT_TICK};
    self->is_at_waypoint = false;
    while (ticks-- > 0 && now.why == EVENT_TICK) {
        go_on(self, index, &now);
        self->variables.length = 0;
        catch_up(self, &now);
    }
    return now.why;
}

static const waypoint *waypoint_at(const session *self, const frame *its) {
    for (size_t i = 0; its->level == 0 && i < self->waypoint_count; i++) {
        if (self->waypoints[i].code == its->code) {
            return &self->waypoints[i];
        }
    }
    return NULL;
}

/* Code goes back and forth among the lines of a statement, so only a later one
 * of those is news; or coming to the same place again, which takes a loop. */
static bool is_news(const session *self, const live_call *call,
                    const frame *now) {
    const line_facts before = source_facts(&self->source, call->line);
    const line_facts after = source_facts(&self->source, now->line);
    const waypoint *const point = waypoint_at(self, now);
    bool is_new_round = point != NULL && point->starts_round;
    for (size_t i = 0; i < call->passed_count; i++) {
        is_new_round |= call->passed[i] == now->code;
    }
    if (is_new_round) {
        return true;
    }
    if (!after.has_statement) {
        return before.has_statement ? !before.returns : call->line == 0;
    }
    if (after.opens_function && call->line > now->line) {
        /* Outside a loop, the function is only tidying up. */
        return source_loop(&self->source, now->line, 0) != NULL;
    }
    return before.statement != after.statement || now->line > call->line ||
           (after.starts_for && now->line != call->line);
}

run_event session_step(session *self) {
    for (bool is_new = false; !is_new;) {
        stop now;
        go_on(self, self->depth - 1, &now);
        if (now.why != EVENT_LINE && now.why != EVENT_RETURN) {
            return catch_up(self, &now);
        }
        if (now.depth > DEEPEST_CALL || now.depth + self->depth == 0) {
            return now.depth > 0 ? EVENT_TOO_DEEP : EVENT_LOST;
        }
        const frame *const here = &now.frames[0];
        const bool has_returned = now.depth < self->depth;
        match_calls(self, &now);
        if (has_returned) {
            self->is_at_waypoint = now.depth > 0 && waypoint_at(self, here);
            return EVENT_RETURN;
        }
        live_call *const call = &self->calls[self->depth - 1];
        const loop_span *const loop = source_loop(&self->source, here->line, 0);
        is_new = is_news(self, call, here);
        if (is_new) {
            const bool repeats = loop != NULL && loop->first <= call->line &&
                                 call->line <= loop->last;
            move_call(self, self->depth - 1, here->line,
                      repeats ? LINE_REPEATS : LINE_STARTS);
        }
        if (call->passed_count < COUNT_OF(call->passed)) {
            call->passed[call->passed_count++] = here->code;
        }
    }
    return EVENT_LINE;
}
