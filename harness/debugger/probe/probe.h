/* The three questions that the tutor has about a failing call. Each takes a
 * session that has yet to run, and uses it up. */
#ifndef DEBUGGER_PROBE_PROBE_H
#define DEBUGGER_PROBE_PROBE_H

#include "debugger/session.h"

/* Each fills in its part of the evidence. The first finds nothing unless the
 * fault comes at the same line as it did for the judge. */
void probe_fault(session *run, evidence *found);
void probe_unset(session *run, evidence *found);
void probe_loop(session *run, evidence *found);

/* For make debug. Prints the commands that gdb is to run next: questions, whose
 * answers go to `folder`, or else the lines that show values. Those are the
 * one last printed, unless the file `names` there has a frame's level and then
 * its variables, one to a line. */
void probe_contents(const char *folder);

/* A line with no values yet. */
seen_line seen_at(const session *run, unsigned line);

/* Adds a value, unless it is there already or there is no room. */
void seen_add(seen_line *to, const seen_value *value);

/* Adds an expression of the innermost call, if it can be read and is worth
 * showing. With `has_index` a list brings its length. */
void seen_add_mention(seen_line *to, session *run, const mention *named,
                      bool has_index);

#endif
