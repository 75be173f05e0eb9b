/* The part of session.h that runs the program and keeps track of its calls. */
#include "debugger/session.h"

#include <string.h>

/* Room for the kit's own frames, and for those of a sanitizer's report. */
#define MOST_FRAMES (DEEPEST_CALL + 60)

/* The student's frames, the outermost first. */
typedef struct {
    frame items[MOST_FRAMES];
    size_t length;
} own_stack;

static void read_stack(const session *self, own_stack *own) {
    frame all[MOST_FRAMES];
    own->length = 0;
    for (size_t i = debugger_stack(self->in, all, MOST_FRAMES); i-- > 0;) {
        if (strcmp(all[i].file, self->file) == 0) {
            own->items[own->length++] = all[i];
        }
    }
}

static const variable *find_variable(const variable *list, size_t count,
                                     size_t id) {
    for (size_t i = 0; i < count; i++) {
        if (list[i].id == id) {
            return &list[i];
        }
    }
    return NULL;
}

static bool is_hidden(const declared_variable *list, size_t count,
                      size_t index) {
    for (size_t i = index + 1; i < count; i++) {
        if (strcmp(list[i].name, list[index].name) == 0) {
            return true;
        }
    }
    return false;
}

/* GCC fills a bool or a vector that has no first value with zeros, so that one
 * can be told only from the source, and only if the call is followed from its
 * start. */
static void read_variables(session *self, size_t index, bool is_later_round,
                           bool is_followed) {
    live_call *const call = &self->calls[index];
    declared_variable declared[MOST_DECLARATIONS];
    variable now[MOST_DECLARATIONS];
    const size_t count =
        source_scope(self->code, call->line, is_later_round, declared);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const declared_variable *const its = &declared[i];
        const variable *const known =
            its->is_global
                ? find_variable(self->globals, self->global_count, its->id)
                : find_variable(call->variables, call->variable_count, its->id);
        variable next = known != NULL ? *known : (variable){.id = its->id};
        if (known == NULL && !is_hidden(declared, count, i)) {
            SET_STRING(next.name, its->name);
            next.is = session_locate(self, index, its->name);
            next.is_unset = is_followed && its->starts_unset &&
                            next.is.type != NULL &&
                            next.is.type->shape < FORM_ARRAY;
        }
        if (next.is.type == NULL) {
            continue;
        }
        if (!its->is_global) {
            now[kept++] = next;
        } else if (known == NULL && self->global_count < MOST_DECLARATIONS) {
            self->globals[self->global_count++] = next;
        }
        if (known == NULL && its->is_parameter && index == 0) {
            viewer_see_parameter(&self->view, next.is);
        }
    }
    memcpy(call->variables, now, kept * sizeof *now);
    call->variable_count = kept;
}

static void share_variables(session *self) {
    for (size_t i = 0; i < self->global_count; i++) {
        memory_add_variable(self->view.bytes, &self->globals[i]);
    }
    for (size_t i = 0; i < self->depth; i++) {
        for (size_t k = 0; k < self->calls[i].variable_count; k++) {
            memory_add_variable(self->view.bytes, &self->calls[i].variables[k]);
        }
    }
}

static void begin_call(session *self, const frame *its) {
    live_call *const call = &self->calls[self->depth++];
    *call = (live_call){.serial = ++self->serial, .level = its->level};
    SET_STRING(call->function, its->function);
}

static bool is_among(unsigned number, const unsigned pair[2]) {
    return number != 0 && (number == pair[0] || number == pair[1]);
}

static run_event event_of(const session *self, const gdb_stop *stopped) {
    static const run_event events[] = {
        [STOP_BREAKPOINT] = EVENT_LINE, [STOP_RETURNED] = EVENT_RETURN,
        [STOP_TICK] = EVENT_TICK,       [STOP_SIGNAL] = EVENT_FAULT,
        [STOP_EXITED] = EVENT_EXIT,     [STOP_LOST] = EVENT_LOST};
    return is_among(stopped->breakpoint, self->fault_breakpoints) ? EVENT_FAULT
           : is_among(stopped->breakpoint, self->exit_breakpoints)
               ? EVENT_EXIT
               : events[stopped->reason];
}

static void read_result(session *self, const gdb_stop *stopped) {
    const layout *const type =
        stopped->result[0] == '\0'
            ? NULL
            : layout_of(self->in, 0, stopped->result, &self->layouts);
    const address at =
        type == NULL || (type->shape == FORM_WORD && !self->shows_vectors)
            ? 0
            : memory_hold_result(self->view.bytes, stopped->result, type->size);
    self->result = (place){at, at == 0 ? NULL : type};
}

static gdb_stop go_on(session *self, size_t index) {
    const gdb_stop stopped =
        index < self->depth
            ? debugger_finish(self->in, self->calls[index].level)
            : debugger_resume(self->in);
    memory_forget(self->view.bytes);
    return stopped;
}

/* Keeps the calls that seem to be the same ones, and reads the rest afresh. */
static void match_calls(session *self, const own_stack *own) {
    const size_t skipped =
        own->length > DEEPEST_CALL ? own->length - DEEPEST_CALL : 0;
    const size_t known = self->depth;
    bool is_same = true;
    self->depth = 0;
    for (size_t i = 0; i + skipped < own->length; i++) {
        const frame *const its = &own->items[i + skipped];
        live_call *const call = &self->calls[i];
        is_same &= i < known && strcmp(call->function, its->function) == 0;
        const unsigned serial = call->serial;
        begin_call(self, its);
        call->serial = is_same ? serial : call->serial;
        call->line = its->line;
        if (source_facts(self->code, its->line).has_statement) {
            read_variables(self, i, true, false);
        }
    }
    share_variables(self);
}

run_event session_run(session *self, size_t index) {
    const gdb_stop stopped = go_on(self, index);
    own_stack own;
    read_stack(self, &own);
    match_calls(self, &own);
    read_result(self, &stopped);
    self->is_at_waypoint = false;
    return event_of(self, &stopped);
}

static const waypoint *waypoint_at(const session *self, const frame *its) {
    for (size_t i = 0; its->level == 0 && i < self->waypoint_count; i++) {
        if (self->waypoints[i].is.code == its->code) {
            return &self->waypoints[i];
        }
    }
    return NULL;
}

/* Code goes back and forth among the lines of a statement, so only a later one
 * of those is news; or coming to the same place again, which takes a loop. */
static bool is_news(const session *self, const live_call *call,
                    const frame *now) {
    const line_facts before = source_facts(self->code, call->line);
    const line_facts after = source_facts(self->code, now->line);
    for (size_t i = 0; i < call->passed_count; i++) {
        if (call->passed[i] == now->code) {
            return true;
        }
    }
    const waypoint *const point = waypoint_at(self, now);
    if (point != NULL && point->starts_round) {
        return true;
    }
    if (!after.has_statement) {
        return before.has_statement ? !before.returns : call->line == 0;
    }
    if (after.opens_function && call->line > now->line) {
        return source_loop(self->code, now->line, 0) !=
               NULL; /* or it tidies up */
    }
    return before.statement != after.statement || now->line > call->line ||
           (after.starts_for && now->line != call->line);
}

static void settle_unset(session *self, live_call *call) {
    for (size_t i = 0; i < call->variable_count; i++) {
        variable *const its = &call->variables[i];
        its->is_unset = its->is_unset &&
                        memory_is_filled(self->view.bytes, its->is, 0) &&
                        !source_may_clear(self->code, call->line, its->id);
    }
}

/* Returns whether the innermost call has come to a new line. */
static bool arrive(session *self, const frame *now) {
    live_call *const call = &self->calls[self->depth - 1];
    const bool is_new = is_news(self, call, now);
    if (is_new) {
        const loop_span *const loop = source_loop(self->code, now->line, 0);
        const bool is_later_round = loop != NULL && loop->first <= call->line &&
                                    call->line <= loop->last;
        settle_unset(self, call);
        call->line = now->line;
        call->passed_count = 0;
        read_variables(self, self->depth - 1, is_later_round, true);
    }
    if (call->passed_count < COUNT_OF(call->passed)) {
        call->passed[call->passed_count++] = now->code;
    }
    return is_new;
}

run_event session_step(session *self) {
    for (;;) {
        gdb_stop stopped = {.reason = STOP_BREAKPOINT};
        if (self->is_at_waypoint) {
            memory_forget(self->view.bytes);
        } else {
            stopped = go_on(self, self->depth - 1);
        }
        const run_event what = event_of(self, &stopped);
        own_stack own;
        read_stack(self, &own);
        if (what != EVENT_LINE && what != EVENT_RETURN) {
            match_calls(self, &own);
            return what;
        }
        for (size_t i = 0; i < own.length && i < self->depth; i++) {
            self->calls[i].level = own.items[i].level;
        }
        const frame *const now = &own.items[own.length - (own.length > 0)];
        self->is_at_waypoint = own.length < self->depth && own.length > 0 &&
                               waypoint_at(self, now) != NULL;
        if (own.length < self->depth) {
            self->depth = own.length;
            read_result(self, &stopped);
            share_variables(self);
            return EVENT_RETURN;
        }
        if (own.length == 0 || own.length > DEEPEST_CALL) {
            share_variables(self);
            return own.length == 0 ? EVENT_LOST : EVENT_TOO_DEEP;
        }
        while (self->depth < own.length) {
            begin_call(self, &own.items[self->depth]);
        }
        if (arrive(self, now)) {
            share_variables(self);
            return EVENT_LINE;
        }
    }
}
