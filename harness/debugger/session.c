/* The part of session.h that starts the program and sets its breakpoints. */
#include "debugger/session.h"
#include "judge/parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PRINTS_NAME "prints"

/* With twice MARGIN_BYTES between blocks, a stray pointer is near only one. */
static const char *const environment[] = {
    "ASAN_OPTIONS=" RUNTIME_ASAN_OPTIONS ":symbolize=0:redzone=128",
    "UBSAN_OPTIONS=", "LSAN_OPTIONS=", NULL};

/* The rows of gdb's table of lines, in the order of their addresses. The last
 * only marks the end of the code. */
typedef struct {
    const debugged_source *source;
    waypoint *rows;
    size_t length;
} line_table;

/* Returns the breakpoint's number, or `otherwise`. */
static unsigned break_at(session *self, const char *where, unsigned otherwise) {
    const uint64_t number = reply_number(
        gdb_ask(self->view->in, "-break-insert %s", where), "number");
    return number == 0 ? otherwise : (unsigned)number;
}

static line_facts facts_at(const line_table *table, size_t row) {
    return source_facts(table->source, table->rows[row].line);
}

static line_table read_lines(session *self) {
    line_table table = {.source = &self->source};
    for (const char *at =
             gdb_ask(self->view->in, "-symbol-list-lines \"%s\"", self->file);
         (at = strstr(at, "{pc=")) != NULL; at++) {
        APPEND(table.rows, table.length,
               (waypoint){reply_number(at, "pc"),
                          .line = (unsigned)reply_number(at, "line")});
    }
    /* GCC puts each use of a variable-length array down to its declaration. */
    for (size_t i = 1; i < table.length; i++) {
        const line_facts facts = facts_at(&table, i);
        const bool may_stray =
            facts.starts_declaration && !facts.opens_function &&
            facts_at(&table, i - 1).statement > facts.statement;
        for (size_t k = 0; may_stray && k < i; k++) {
            if (table.rows[k].line == table.rows[i].line) {
                table.rows[i].line = table.rows[i - 1].line;
            }
        }
    }
    return table;
}

/* Whether the row is in the code that sets a function up, where its variables
 * cannot be read yet. That can be in doubt only on a line that has both the
 * opening brace and a statement. GCC then gives ASan's long preamble a row, and
 * the copying of the parameters another. */
static bool is_preamble(const line_table *table, size_t row) {
    enum { LONG_PREAMBLE = 64 };
    const line_facts facts = facts_at(table, row);
    if (row == 0 || facts_at(table, row - 1).function != facts.function) {
        return true;
    }
    return (row == 1 || facts_at(table, row - 2).function != facts.function) &&
           facts.opens_function &&
           table->rows[row].code - table->rows[row - 1].code > LONG_PREAMBLE;
}

/* The row after those from `row` on that have the same line. */
static size_t end_of_run(const line_table *table, size_t row) {
    size_t end = row + 1;
    while (end + 1 < table->length &&
           table->rows[end].line == table->rows[row].line) {
        end++;
    }
    return end;
}

/* In a statement of several lines, each && or the like has a scrap of code that
 * is put down to a line whose own work is yet to come. */
static bool is_scrap(const line_table *table, size_t row) {
    const waypoint *const rows = table->rows;
    const address size = rows[end_of_run(table, row)].code - rows[row].code;
    for (size_t i = 0; i + 1 < table->length; i = end_of_run(table, i)) {
        if (rows[i].line == rows[row].line &&
            rows[end_of_run(table, i)].code - rows[i].code > size) {
            return true;
        }
    }
    return false;
}

static void add_waypoint(session *self, waypoint added) {
    for (size_t i = 0; i < self->waypoint_count; i++) {
        if (self->waypoints[i].code == added.code) {
            self->waypoints[i] = added;
            return;
        }
    }
    APPEND(self->waypoints, self->waypoint_count, added);
}

/* Finds in a stretch of code what the table of lines does not show. One thing
 * is where each round starts, of a loop within one line. The other is the last
 * branch before each call that reports a fault. That call never returns, so on
 * the way to it GCC overwrites the registers by which gdb finds variables. */
static void read_code(session *self, waypoint start, address end,
                      bool may_fault) {
    text listing = {0};
    text_add(&listing,
             gdb_ask(self->view->in,
                     "-data-disassemble -s %#" PRIx64 " -e %#" PRIx64 " -- 0",
                     start.code, end));
    const bool holds_loop = source_facts(&self->source, start.line).holds_loop;
    address after_branch = 0;
    bool was_branch = false;
    for (const char *at = text_string(&listing);
         (at = strstr(at, "{address=")) != NULL; at++) {
        const address here = reply_number(at, "address");
        const short_string code = reply_field(at, "inst");
        const char *const operand = strstr(code.chars, "0x");
        const address target = operand == NULL ? 0 : strtoull(operand, NULL, 0);
        if (holds_loop && start.code <= target && target <= here) {
            add_waypoint(self, (waypoint){target, start.line, true, 0});
        }
        after_branch = was_branch ? here : after_branch;
        if (may_fault && after_branch != 0 &&
            FOR_ANY(has_part, code.chars, "<__ubsan_handle",
                    "<__asan_report")) {
            self->last_fault = break_at(
                self, STRING("*%#" PRIx64, after_branch), self->last_fault);
        }
        was_branch = FOR_ANY(starts_with, code.chars, "j", "call", "ret",
                             "notrack", "b", "cb", "tb") &&
                     !has_part(code.chars, "<__asan_handle_no_return");
    }
    text_free(&listing);
}

static void find_waypoints(session *self, unsigned faulty_line) {
    const line_table table = read_lines(self);
    for (size_t i = 0, next = 1; i + 1 < table.length; i = next++) {
        const waypoint row = table.rows[i];
        const line_facts facts = facts_at(&table, i);
        if (!(facts.has_statement || facts.closes_function) ||
            is_preamble(&table, i)) {
            continue;
        }
        next = end_of_run(&table, i);
        if (!facts.has_statement || facts.statement == row.line ||
            !is_scrap(&table, i)) {
            add_waypoint(self, row);
        }
        if (facts.holds_loop || row.line == faulty_line) {
            read_code(self, row, table.rows[next].code,
                      row.line == faulty_line);
        }
    }
    free(table.rows);
}

static bool start(session *self, judge *owner, const course_step *step,
                  const verdict *judged, finding *trouble) {
    run_settings replay = judged->replay;
    replay.is_brief = true;
    if (replay.focus == 0) {
        replay.explained_test = 0;
        replay.first_test = judged->test_number;
    }
    if (!job_folder_make(owner, &self->folder, trouble) ||
        !judge_build_for_debugger(owner, step, replay, true, self->folder.chars,
                                  trouble)) {
        return false;
    }
    short_string error = {""};
    gdb *const in = gdb_launch(
        self->folder.chars, RUNTIME_NAME,
        FOR_DEBUGGER " " WITH_TICKS " < " REQUEST_NAME " > " PRINTS_NAME
                     " 2> /dev/null 3>&2",
        environment, replay.focus > 0 ? MARK_FOCUS : MARK_LOADED, &error);
    self->view = in == NULL ? NULL : viewer_open(in);
    return in != NULL ||
           finding_set(trouble, PROBLEM_TOOL_FAILED, "gdb",
                       error.chars[0] != '\0' ? error.chars
                                              : "It did not reach the call.");
}

session *session_open(judge *owner, const course_step *step,
                      const verdict *judged, const char *file,
                      finding *trouble) {
    session *const self = must_calloc(1, sizeof *self);
    const path name = path_of("%s/%s", owner->options.folder, file);
    if (!(source_open(&self->source, name.chars) ||
          finding_set(trouble, PROBLEM_MISSING_FILE, name.chars, "")) ||
        !start(self, owner, step, judged, trouble)) {
        session_close(self);
        return NULL;
    }
    SET_STRING(self->file, file);
    self->prints = path_of("%s/" PRINTS_NAME, self->folder.chars);
    self->last_exit = break_at(self, "exit", 0);
    self->last_exit = break_at(self, "_exit", self->last_exit);
    self->last_fault = break_at(self, "__asan_on_error", 0);
    self->last_fault = break_at(self, "__ubsan_on_report", self->last_fault);
    find_waypoints(self, judged->found.places[PLACE_USED].inner.number);
    return self;
}

void session_close(session *owned) {
    if (owned->view != NULL) {
        viewer_close(owned->view);
    }
    if (owned->folder.chars[0] != '\0') {
        job_folder_remove(&owned->folder);
    }
    source_close(&owned->source);
    free(owned->waypoints);
    free(owned);
}

void session_watch(session *self, unsigned first, unsigned last,
                   bool is_watched) {
    for (size_t i = 0; i < self->waypoint_count; i++) {
        waypoint *const point = &self->waypoints[i];
        if (point->line < first || point->line > last) {
            continue;
        }
        if (is_watched && point->breakpoint == 0) {
            point->breakpoint =
                break_at(self, STRING("*%#" PRIx64, point->code), 0);
        } else if (!is_watched && point->breakpoint != 0) {
            gdb_ask(self->view->in, "-break-delete %u", point->breakpoint);
            point->breakpoint = 0;
        }
    }
}

/* GCC may also reuse such a register once the code has no more need of it. What
 * gdb then takes for a variable lies where none could. */
static bool is_lost(session *self, unsigned level, const char *expression) {
    const char *const name = expression + strspn(expression, "*(");
    const address at =
        gdb_number(self->view->in, level,
                   STRING("&%.*s", (int)strcspn(name, ".[-)"), name));
    const region there = memory_region(self->view, at);
    return at != 0 &&
           ((there.kind != REGION_VARIABLE && there.kind != REGION_CALLERS) ||
            there.start != at);
}

place session_locate(session *self, size_t index, const char *expression) {
    const unsigned level = self->calls[index].level;
    const address at =
        is_lost(self, level, expression)
            ? 0
            : gdb_number(self->view->in, level, STRING("&(%s)", expression));
    return (place){at,
                   at == 0 ? NULL : layout_of(self->view, level, expression)};
}

/* The runtime notes it on its way to abort. */
address session_bad_address(session *self) {
    for (bool is_on_its_way = self->is_at_breakpoint; is_on_its_way;) {
        const char *const stop = gdb_run(self->view->in, "-exec-continue");
        is_on_its_way = FOR_ANY(has_part, stop, "bkptno=", "SIGVTALRM");
    }
    return gdb_number(self->view->in, 0, "debugging_bad_address");
}
