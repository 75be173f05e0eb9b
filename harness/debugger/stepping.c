/* The part of session.h that runs the program and keeps track of its calls. */
#include "debugger/session.h"

#include <string.h>

/* Room for the kit's own frames, and for those of a sanitizer's report. */
#define MOST_FRAMES (DEEPEST_CALL + 60)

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
    const place held = result.chars[0] == '\0'
                           ? (place){0}
                           : memory_hold(self->view, result.chars);
    const bool is_hidden =
        held.type != NULL && held.type->shape == FORM_WORD &&
        !gdb_number(self->view->in, 0, "debugging_shows_vectors");
    return is_hidden ? (place){0} : held;
}

/* GCC may reuse a register by which gdb finds a variable, once the code has no
 * more need of it. What gdb then takes for the variable lies where none could.
 */
static place locate(viewer *view, unsigned level, const char *expression) {
    const char *const name = expression + strspn(expression, "*(");
    const address root = gdb_number(
        view->in, level, STRING("&%.*s", (int)strcspn(name, ".[-)"), name));
    const region there = memory_region(view, root);
    if (root != 0 && (there.start != root || (there.kind != REGION_VARIABLE &&
                                              there.kind != REGION_CALLERS))) {
        return (place){0};
    }
    const address at = gdb_number(view->in, level, STRING("&(%s)", expression));
    return (place){at, at == 0 ? NULL : layout_of(view, level, expression)};
}

place session_locate(session *self, const char *expression) {
    return locate(self->view, self->calls[self->depth - 1].level, expression);
}

/* Forgets the variables of a call, but for those in `scope`. */
static void leave_scope(session *self, const live_call *call,
                        const c_symbol *scope) {
    viewer *const view = self->view;
    size_t kept = 0;
    for (size_t i = 0; i < view->variable_count; i++) {
        variable its = view->variables[i];
        const c_symbol *name = scope;
        while (name != NULL &&
               name != self->source.parsed.facts[its.id].named) {
            name = name->outer;
        }
        if (its.owner == call->serial) {
            its.is_unset = its.is_unset && memory_is_filled(view, its.is, 0) &&
                           !source_may_clear(&self->source, call->line, its.id);
        }
        view->variables[kept] = its;
        kept += its.owner != call->serial || name != NULL;
    }
    view->variable_count = kept;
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
    for (size_t i = 0; i < self->view->variable_count; i++) {
        const variable *const known = &self->view->variables[i];
        is_new &= known->id != next.id || known->owner != next.owner;
    }
    next.is = is_new ? locate(self->view, self->calls[index].level, name->name)
                     : (place){0};
    if (next.is.type != NULL) {
        SET_STRING(next.name, name->name);
        next.is_unset = is_followed && next.is.type->shape < FORM_ARRAY &&
                        source_starts_unset(&self->source, name);
        APPEND(self->view->variables, self->view->variable_count, next);
        if (name->is_parameter && index == 0) {
            viewer_see_parameter(self->view, next.is);
        }
    }
}

static void move_call(session *self, size_t index, line_stage stage) {
    live_call *const call = &self->calls[index];
    c_symbol *const scope = source_scope(&self->source, call->now.line, stage);
    leave_scope(self, call, scope);
    enter_scope(self, index, scope, scope, stage != LINE_RUNS);
    call->line = call->now.line;
    call->passed_count = 0;
}

static void end_calls(session *self, size_t depth) {
    while (self->depth > depth) {
        leave_scope(self, &self->calls[--self->depth], NULL);
    }
}

/* Keeps the calls that seem to be the same ones, and begins the rest. Returns
 * false if there are too many. */
static bool read_calls(session *self) {
    const char *frames[MOST_FRAMES];
    size_t count = 0;
    for (const char *at = gdb_ask(self->view->in, "-stack-list-frames 0 %d",
                                  MOST_FRAMES - 1);
         (at = strstr(at, "{level=")) != NULL; at++) {
        frames[count] = at;
        count += !strcmp(base_name(reply_field(at, "file").chars), self->file);
    }
    const size_t depth = count < DEEPEST_CALL ? count : DEEPEST_CALL;
    for (size_t i = 0; i < depth; i++) {
        const char *const frame = frames[depth - 1 - i];
        const short_string function = reply_field(frame, "func");
        live_call *const call = &self->calls[i];
        if (i == self->depth || strcmp(call->function, function.chars) != 0) {
            end_calls(self, i);
            *call = (live_call){.serial = ++self->serial};
            SET_STRING(call->function, function.chars);
            self->depth++;
        }
        call->level = (unsigned)reply_number(frame, "level");
        call->now.code = reply_number(frame, "addr");
        call->now.line = (unsigned)reply_number(frame, "line");
    }
    end_calls(self, depth);
    return count == depth;
}

/* Runs until calls[index] returns, if there is such a call, or else on. */
static run_event go_on(session *self, size_t index) {
    const short_string order =
        index < self->depth ? string_of("-exec-finish --thread 1 --frame %u",
                                        self->calls[index].level)
                            : string_of("-exec-continue");
    const char *const record = gdb_run(self->view->in, order.chars);
    const run_event what = event_of(self, record);
    self->is_at_breakpoint = has_part(record, "bkptno=");
    self->result = read_result(self, record);
    memory_forget(self->view);
    return read_calls(self) || what != EVENT_LINE ? what : EVENT_TOO_DEEP;
}

/* For a stop that may be anywhere within a line. */
static void catch_up(session *self) {
    for (size_t i = 0; i < self->depth; i++) {
        if (source_facts(&self->source, self->calls[i].now.line)
                .has_statement) {
            move_call(self, i, LINE_RUNS);
        }
        self->calls[i].line = self->calls[i].now.line;
    }
}

run_event session_run(session *self, size_t index, unsigned ticks) {
    run_event what = EVENT_TICK;
    self->is_at_waypoint = false;
    gdb_ask(self->view->in, "handle SIGVTALRM %s",
            ticks > 0 ? "stop" : "noprint");
    for (unsigned i = 0; what == EVENT_TICK && (i == 0 || i < ticks); i++) {
        what = go_on(self, index);
    }
    self->view->variable_count = 0;
    catch_up(self);
    return what == EVENT_TOO_DEEP ? EVENT_LINE : what;
}

/* That at which the innermost call has stopped, or NULL. */
static const waypoint *waypoint_reached(const session *self) {
    for (size_t i = 0; self->depth > 0 && i < self->waypoint_count; i++) {
        const live_call *const call = &self->calls[self->depth - 1];
        if (call->level == 0 && self->waypoints[i].code == call->now.code) {
            return &self->waypoints[i];
        }
    }
    return NULL;
}

/* Code goes back and forth among the lines of a statement, so only a later one
 * of those is news; or coming to the same place again, which takes a loop. */
static bool is_news(const session *self, const live_call *call) {
    const unsigned line = call->now.line;
    const line_facts before = source_facts(&self->source, call->line);
    const line_facts after = source_facts(&self->source, line);
    const waypoint *const point = waypoint_reached(self);
    bool is_new_round = point != NULL && point->starts_round;
    for (size_t i = 0; i < call->passed_count; i++) {
        is_new_round |= call->passed[i] == call->now.code;
    }
    if (is_new_round) {
        return true;
    }
    if (!after.has_statement) {
        return before.has_statement ? !before.returns : call->line == 0;
    }
    if (after.opens_function && call->line > line) {
        /* Outside a loop, the function is only tidying up. */
        return source_loop(&self->source, line) != NULL;
    }
    return before.statement != after.statement || line > call->line ||
           (after.starts_for && line != call->line);
}

run_event session_step(session *self) {
    for (bool is_new = false; !is_new;) {
        const size_t depth = self->depth;
        const run_event what =
            self->is_at_waypoint ? EVENT_LINE : go_on(self, depth - 1);
        if (what != EVENT_LINE && what != EVENT_RETURN) {
            catch_up(self);
            return what;
        }
        self->is_at_waypoint = self->depth < depth && waypoint_reached(self);
        if (self->depth < depth || self->depth == 0) {
            return depth == 0 ? EVENT_LOST : EVENT_RETURN;
        }
        live_call *const call = &self->calls[self->depth - 1];
        is_new = is_news(self, call);
        if (is_new) {
            const loop_span *const loop =
                source_loop(&self->source, call->now.line);
            move_call(self, self->depth - 1,
                      loop != NULL && loop_holds(loop, call->line)
                          ? LINE_REPEATS
                          : LINE_STARTS);
        }
        if (call->passed_count < COUNT_OF(call->passed)) {
            call->passed[call->passed_count++] = call->now.code;
        }
    }
    return EVENT_LINE;
}
