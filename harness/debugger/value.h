/* Values, written as the reports write them and with no address in them. */
#ifndef DEBUGGER_VALUE_H
#define DEBUGGER_VALUE_H

#include "debugger/memory.h"

#define UNSET_MARK "?"

typedef struct {
    memory *bytes;
    /* What a pair's value is: the items of the slice that the call was given,
     * or else cells. NULL for a slice of something unknown. */
    const layout *item_type;
    bool has_slice; /* so any void pointer is taken to point at one of those */
} viewer;

/* Takes note of a parameter of the outermost call. */
void viewer_see_parameter(viewer *self, place parameter);

/* Adds about `room` bytes at most. A list that is cut short ends in "...]". */
void value_write(const viewer *self, place what, size_t room, text *to);

/* The same for `count` items that lie side by side. Chars make a string. */
void value_write_items(const viewer *self, place first, size_t count,
                       size_t room, text *to);

/* What a pointer points at. The type is NULL if it is not known. */
place value_target(const viewer *self, place pointer);

/* The same for the first member of a pair, a list or a slice. */
place value_contents(const viewer *self, place holder);

/* The member that says how many items a list or a slice has. */
size_t value_length(const viewer *self, place holder);

/* How many items lie from `first` to the end of its block or variable; 1 if the
 * end is not known, and 0 if `first` may not be read. */
size_t value_items_from(const viewer *self, place first);

#endif
