/* How a course has its own structs shown, in reports, traces and make debug. It
 * needs none of this: any other struct is shown by its members, or as a linked
 * list. Its printers.c, in COURSE_PROGRAMS, defines `course_printers`. */
#ifndef DEBUGGER_PRINTER_H
#define DEBUGGER_PRINTER_H

#include "debugger/value.h"

/* Any of the functions may be NULL. */
struct printer {
    const char *members; /* as gdb's ptype has them: "{ int x; int y; }" */
    form shape;

    /* Writes it, as far as `end`. Returns false to have its members written. */
    bool (*write)(viewer *view, place what, size_t end, text *to);

    /* What a void pointer in its first member points at, or NULL. */
    const layout *(*item_type)(viewer *view, place holder);

    /* Adds it as a point of a grid, as trace/page/values.js describes. A list
     * is drawn as a grid if this returns true for all of its items. */
    bool (*plot)(viewer *view, place what, text *to);
};

/* The last has no `members`. */
extern const printer course_printers[];

#endif
