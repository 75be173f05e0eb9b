/* A conversation with gdb. What it says is good until the next request. Once it
 * has died or its time is up, every request gets "" at once. */
#ifndef DEBUGGER_GDB_H
#define DEBUGGER_GDB_H

#include "debugger/gather.h"

typedef struct gdb gdb;
typedef uint64_t address;

/* Runs the program as far as the call. Only what is in its folder has its debug
 * information read, and its output goes to PRINTS_NAME there. Returns NULL,
 * with gdb's last words in `trouble`, if it did not get there. */
#define PRINTS_NAME "prints"
gdb *gdb_launch(const built_call *call, finding *trouble);

/* For a gdb that a person is using, whose hooks run this program again and
 * again until it has no more questions. gdb_print is answered from files in
 * `folder`. A question that has no file yet gets "", and adds to `orders` the
 * command that will write it. */
gdb *gdb_borrow(const char *folder, text *orders);

void gdb_close(gdb *owned);

/* The record that answers a command of the machine interface, such as
 * ^done,frame={level="0",line="7"} */
PRINTF_LIKE(2) const char *gdb_ask(gdb *self, const char *format, ...);

/* For a command that runs the program: the record of its next stop. */
const char *gdb_run(gdb *self, const char *order);

/* What a command prints for a person, in the frame at `level`. */
const char *gdb_print(gdb *self, unsigned level, const char *order);

/* The value of an integer or a pointer, or 0. It may not call a function. */
uint64_t gdb_number(gdb *self, unsigned level, const char *expression);

bool gdb_read(gdb *self, address from, void *to, size_t size);

/* The same for an expression that is an array of bytes. */
bool gdb_read_array(gdb *self, const char *array, unsigned char *to,
                    size_t size);

/* The value of name="..." in a record, or in the tuple whose brace `from`
 * points at. If there is none, "" and 0. */
short_string reply_field(const char *from, const char *name);
uint64_t reply_number(const char *from, const char *name);

#endif
