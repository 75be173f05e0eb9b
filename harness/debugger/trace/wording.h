/* How a trace tells of a value. */
#ifndef DEBUGGER_TRACE_WORDING_H
#define DEBUGGER_TRACE_WORDING_H

#include "debugger/trace/boxes.h"

/* A parameter or a result: for a pointer, & and what it points at. */
void write_argument(const viewer *view, place what, size_t room, text *to);

/* What follows the name of something that has changed, such as " = 3" or " is
 * dangling". `count` is 0 for one value, or else the number of items in a row.
 */
void write_change(const viewer *view, const box_list *boxes, place what,
                  size_t count, text *to);

#endif
