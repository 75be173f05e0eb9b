/* Finds loops, globals and their like in the code that can run. */
#ifndef C_CONSTRUCTS_H
#define C_CONSTRUCTS_H

#include "c/live.h"

/* Of a preprocessor's output, what came from its input of `count` lines and not
 * from a header, each part on the line where it was. */
text without_headers(const char *output, unsigned long count);

/* `is_needed` is from tokens_needed. `kind` is "loops", "goto", "globals" or
 * the name of a function. Returns the first token of that kind, or 0. */
size_t construct_find(const parsed_file *code, const bool *is_needed,
                      const char *kind);

/* Whether a function that is needed names itself, or one that leads to it. */
bool may_recur(const parsed_file *code, const bool *is_needed);

#endif
