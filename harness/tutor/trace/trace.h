/* make trace: a recorded call, as lines on a screen. */
#ifndef TUTOR_TRACE_TRACE_H
#define TUTOR_TRACE_TRACE_H

#include "debugger/debugger.h"
#include "tutor/tutor.h"

/* rows.c: the rows of a trace on the screen. */

/* Adds `words` behind the line's number, unless that is 0, and a bar for each
 * call that they are inside. A change goes beside them if it fits, or below. */
void row_add(string_list *to, unsigned line, size_t depth, const char *words,
             ink color, const change_list *changes);

/* A line with half of its indentation and no comment at its end. */
short_string row_code(const debugged_source *code, unsigned line);

/* folding.c: a recording as lines for the screen: each line of code that ran,
 * with what it changed. Loops and repeated calls are folded until it is short.
 */

void fold_recording(const recording *made, const debugged_source *code,
                    string_list *lines);

#endif
