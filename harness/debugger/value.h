/* Values, written as the reports write them and with no address in them. */
#ifndef DEBUGGER_VALUE_H
#define DEBUGGER_VALUE_H

#include "debugger/memory.h"

#define UNSET_MARK "?"

typedef struct {
    memory *bytes;
    /* If the call was given a FORM_VIEW, any void pointer is taken to point at
     * an item like those, whose type is NULL if it is not known. */
    bool has_view;
    const layout *item_type;
} viewer;

/* Takes note of a parameter of the outermost call. */
void viewer_see_parameter(viewer *self, place parameter);

/* Adds about `room` bytes at most. A list that is cut short ends in "...]". */
void value_write(const viewer *self, place what, size_t room, text *to);

/* The same for `count` items that lie side by side. Chars make a string. */
void value_write_items(const viewer *self, place first, size_t count,
                       size_t room, text *to);

/* For a printer: as value_write, until `to` is about `end` bytes long. */
void value_write_until(const viewer *self, place what, size_t end, text *to);

/* Whether the items of a list or a view can be read. If so, the second writes
 * them. */
bool value_has_items(const viewer *self, place list);
bool value_write_list(const viewer *self, place list, size_t end, text *to);

/* The bits of a number or a pointer. */
uint64_t value_number(const viewer *self, place what);

/* Whether it has a type, may be read, and has all of its members set. */
bool value_is_sound(const viewer *self, place what);

/* What a pointer points at. The type is NULL if it is not known. */
place value_target(const viewer *self, place pointer);

/* The same for the first member of a handle, a list or a view. */
place value_contents(const viewer *self, place holder);

/* The member that says how many items a list or a view has. */
size_t value_length(const viewer *self, place holder);

/* How many items lie from `first` to the end of its block or variable; 1 if the
 * end is not known, and 0 if `first` may not be read. */
size_t value_items_from(const viewer *self, place first);

#endif
