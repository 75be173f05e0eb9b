/* Calls and boxes as JSON, for page.js to draw.
 *
 * A value is an object with its `offset` in its variable or box, and one of:
 *   text      with `fault` if it is a pointer that must not be followed
 *   unset
 *   to, at    a pointer: the id of a variable or box, and an offset in that
 *   members   [[name, value], ...]; and for a list whose items can be plotted,
 *   grid      [[x, y, count or null], ...], the coordinates as strings
 *   items     [[first index, last index, value], ...], and how many `more`
 *   chars     their codes, with -1 for one that was never set, and `more`
 *   lanes     of a vector, in hexadecimal */
#ifndef DEBUGGER_TRACE_PICTURE_H
#define DEBUGGER_TRACE_PICTURE_H

#include "debugger/trace/boxes.h"

typedef struct {
    const session *run;
    const box_list *boxes;
} scene;

void picture_add_value(const scene *now, place what, text *to);

/* An array of {id, name, type, value}. `serial` is 0 for the globals. */
void picture_add_variables(const scene *now, const variable *list, size_t count,
                           unsigned serial, text *to);

/* {id, kind, name, type, size, value}. */
void picture_add_box(const scene *now, const box *one, text *to);

/* A JSON string that is also safe inside a script element. */
void json_add_string(text *to, const char *string);

#endif
