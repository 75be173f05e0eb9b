/* What can be seen of why a file does not build, as lines of "fact: value".
 * handouts/compile-errors.md lists the facts, which tables of advice match. */
#ifndef C_CLUES_H
#define C_CLUES_H

#include "c/diagnostics.h"

/* `source` is the file that has the error, and `headers` the text of ours. */
void add_error_clues(text *to, const compile_error *error, const text *source,
                     const char *headers);

/* For a source that compiles, but lacks a definition. `label` is "missing" if
 * the step must define `name`, and "undefined" if the source uses it. */
void add_name_clues(text *to, const char *label, const char *name,
                    const text *source);

#endif
