/* What the kit asks of a debugger. gdb.c is the only file that knows which one
 * it is. Expressions are C, and are never allowed to call a function.
 *
 * Once the debugger has died or its time is up, every request fails at once. */
#ifndef DEBUGGER_GDB_H
#define DEBUGGER_GDB_H

#include "course/course.h"

#define DEBUGGER_PROGRAM "gdb"

typedef struct debugger debugger;
typedef uint64_t address;

/* Runs `program_name` in `folder` with `arguments`, which a shell reads, as far
 * as `function`. Only the program and the shared objects in that folder have
 * their debug information read. `environment` is as in base/process.h. Returns
 * NULL, with the debugger's last words in `error`, if it did not get there. */
typedef struct {
    const char *folder, *program_name, *arguments, *function;
    const char *const *environment;
    unsigned seconds; /* on the clock, for the whole session */
} debugger_job;
debugger *debugger_open(const debugger_job *job, text *error);

/* For a gdb that a person is using, whose hooks run this program again and
 * again until it has no more questions. Those about types and memory are
 * answered from files in `folder`. One that has no file yet fails, and adds to
 * `orders` the command that will write it. */
debugger *debugger_borrow(const char *folder, text *orders);

void debugger_close(debugger *owned);

/* Each returns the breakpoint's number, or 0. */
unsigned debugger_break_in(debugger *self, const char *function);
unsigned debugger_break_at(debugger *self, address code);
void debugger_unbreak(debugger *self, unsigned number);

/* Whether SIGVTALRM stops the program. At first it does not. */
void debugger_heed_ticks(debugger *self, bool is_heeded);

typedef enum {
    STOP_BREAKPOINT,
    STOP_RETURNED,
    STOP_TICK,
    STOP_SIGNAL,
    STOP_EXITED,
    STOP_LOST, /* the debugger has died, or its time is up */
} stop_reason;

typedef struct {
    stop_reason reason;
    unsigned breakpoint;
    char result[16]; /* an expression for what was returned, or "" */
} gdb_stop;

gdb_stop debugger_resume(debugger *self);

/* The same, but it also stops when the frame at `level` returns. */
gdb_stop debugger_finish(debugger *self, unsigned level);

typedef struct {
    address code;
    unsigned level; /* 0 for the innermost */
    unsigned line;
    char function[NAME_SIZE], file[NAME_SIZE + 8]; /* with no folder */
} frame;

/* Fills in at most `most` frames, innermost first, and returns how many. */
size_t debugger_stack(debugger *self, frame *frames, size_t most);

/* Where the code of a line starts or goes on. */
typedef struct {
    address code;
    unsigned line;
} line_entry;

/* Those of a file, in the order of their addresses. Free the result. */
line_entry *debugger_lines(debugger *self, const char *file, size_t *count);

/* The first `most` places from `start` up to `end` that code there jumps back
 * to. Returns how many it has filled in. */
size_t debugger_back_jumps(debugger *self, address start, address end,
                           address *targets, size_t most);

/* The value of an integer or pointer expression in the frame at `level`. */
bool debugger_number(debugger *self, unsigned level, const char *expression,
                     uint64_t *number);

/* Whether a variable of that frame can no longer be found. In a function whose
 * only calls are a sanitizer's, GCC reaches some by a register that those
 * overwrite. */
bool debugger_has_lost(debugger *self, unsigned level, const char *variable);

/* The expression's type as it was declared, such as "const node *"; or as it is
 * spelt out, with no typedefs and with a struct's members one to a line,
 * indented by four. "" on failure. */
short_string debugger_type(debugger *self, unsigned level,
                           const char *expression, bool is_spelt_out);

typedef struct {
    char name[NAME_SIZE];
    size_t offset;
    bool is_bit_field;
} member_entry;

/* Fills in at most `most` named members of a struct, and returns how many. */
size_t debugger_members(debugger *self, unsigned level, const char *expression,
                        member_entry *members, size_t most);

bool debugger_read(debugger *self, address from, void *to, size_t size);

/* The bytes of a stop's `result`. */
bool debugger_read_result(debugger *self, const char *result, void *to,
                          size_t size);

/* The name of the function that starts there, or "". */
short_string debugger_function_at(debugger *self, address code);

#endif
