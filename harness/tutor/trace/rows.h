/* The rows of a trace on the screen. */
#ifndef TUTOR_TRACE_ROWS_H
#define TUTOR_TRACE_ROWS_H

#include "debugger/debugger.h"
#include "tutor/screen.h"

/* Adds `words` behind the line's number, unless that is 0, and a bar for each
 * call that they are inside. A change goes beside them if it fits, or below. */
void row_add(string_list *to, unsigned line, size_t depth, const char *words,
             ink color, const change_list *changes);

/* A line with half of its indentation and no comment at its end. */
short_string row_code(const debugged_source *code, unsigned line);

#endif
