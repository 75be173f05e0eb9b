/* The part of session.h that starts the program and sets its breakpoints. */
#include "debugger/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A row of gdb's table of lines, with what the source says of that line. */
typedef struct {
    address code;
    unsigned line;
    line_facts facts;
} code_row;

/* In the order of their addresses. The last only marks the end of the code. */
typedef struct {
    code_row *rows;
    size_t length;
} line_table;

/* Returns the breakpoint's number, or `otherwise`. */
static unsigned break_at(session *self, const char *where, unsigned otherwise) {
    const uint64_t number = reply_number(
        gdb_ask(self->view->in, "-break-insert %s", where), "number");
    return number == 0 ? otherwise : (unsigned)number;
}

static line_table read_lines(session *self) {
    line_table table = {0};
    for (const char *at =
             gdb_ask(self->view->in, "-symbol-list-lines \"%s\"", self->file);
         (at = strstr(at, "{pc=")) != NULL; at++) {
        unsigned line = (unsigned)reply_number(at, "line");
        const line_facts facts = source_facts(&self->source, line);
        /* GCC puts each use of a variable-length array down to its declaration.
         */
        for (size_t i = 0; i < table.length; i++) {
            const code_row *const last = &table.rows[table.length - 1];
            if (table.rows[i].line == line && facts.starts_declaration &&
                !facts.opens_function &&
                last->facts.statement > facts.statement) {
                line = last->line;
            }
        }
        APPEND(table.rows, table.length,
               (code_row){reply_number(at, "pc"), line,
                          source_facts(&self->source, line)});
    }
    return table;
}

/* Whether the row is in the code that sets a function up, where its variables
 * cannot be read yet. That can be in doubt only on a line that has both the
 * opening brace and a statement. GCC then gives ASan's long preamble a row, and
 * the copying of the parameters another. */
static bool is_preamble(const code_row *rows, size_t row) {
    enum { LONG_PREAMBLE = 64 };
    const unsigned function = rows[row].facts.function;
    return row == 0 || rows[row - 1].facts.function != function ||
           ((row == 1 || rows[row - 2].facts.function != function) &&
            rows[row].facts.opens_function &&
            rows[row].code - rows[row - 1].code > LONG_PREAMBLE);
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
    const code_row *const rows = table->rows;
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
static void read_code(session *self, code_row start, address end,
                      bool may_fault) {
    text listing = text_of("%s", gdb_ask(self->view->in,
                                         "-data-disassemble -s %#" PRIx64
                                         " -e %#" PRIx64 " -- 0",
                                         start.code, end));
    address after_branch = 0;
    bool was_branch = false;
    for (const char *at = text_string(&listing);
         (at = strstr(at, "{address=")) != NULL; at++) {
        const address here = reply_number(at, "address");
        const short_string code = reply_field(at, "inst");
        const char *const operand = strstr(code.chars, "0x");
        const address target = operand == NULL ? 0 : strtoull(operand, NULL, 0);
        if (start.facts.holds_loop && start.code <= target && target <= here) {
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

static void find_waypoints(session *self) {
    const unsigned faulty = self->call->judged.places[PLACE_USED].inner.number;
    const line_table table = read_lines(self);
    for (size_t i = 0, next = 1; i + 1 < table.length; i = next++) {
        const code_row row = table.rows[i];
        if (!(row.facts.has_statement || row.facts.closes_function) ||
            is_preamble(table.rows, i)) {
            continue;
        }
        next = end_of_run(&table, i);
        if (!row.facts.has_statement || row.facts.statement == row.line ||
            !is_scrap(&table, i)) {
            add_waypoint(self, (waypoint){row.code, .line = row.line});
        }
        if (row.facts.holds_loop || row.line == faulty) {
            read_code(self, row, table.rows[next].code, row.line == faulty);
        }
    }
    free(table.rows);
}

session *session_open(const built_call *call, const char *file,
                      finding *trouble) {
    gdb *const in = gdb_launch(call, trouble);
    if (in == NULL) {
        return NULL;
    }
    session *const self = must_calloc(1, sizeof *self);
    *self = (session){call, file, .view = viewer_open(in)};
    source_open(&self->source, PATH("%s/%s", call->sources.chars, file));
    self->last_exit = break_at(self, "exit", 0);
    self->last_exit = break_at(self, "_exit", self->last_exit);
    self->last_fault = break_at(self, "__asan_on_error", 0);
    self->last_fault = break_at(self, "__ubsan_on_report", self->last_fault);
    find_waypoints(self);
    return self;
}

void session_close(session *owned) {
    viewer_close(owned->view);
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

/* The runtime notes it on its way to abort. */
address session_bad_address(session *self) {
    for (bool is_on_its_way = self->is_at_breakpoint; is_on_its_way;) {
        const char *const stop = gdb_run(self->view->in, "-exec-continue");
        is_on_its_way = FOR_ANY(has_part, stop, "bkptno=", "SIGVTALRM");
    }
    return gdb_number(self->view->in, 0, "debugging_bad_address");
}
