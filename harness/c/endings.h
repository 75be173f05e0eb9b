/* A compiler cannot always see that a function's ifs cover every case. So where
 * it cannot tell that a return is reached, a call goes in before the closing
 * brace, and the runs decide. */
#ifndef C_ENDINGS_H
#define C_ENDINGS_H

#include "base/base.h"

/* Whether a message's words are such a warning. */
bool is_ending_warning(const char *words);

/* Whether `messages` has an error that is no such warning. */
bool has_other_errors(const char *messages);

/* Adds to `warnings`, as a warning, each one in `messages` that it lacks.
 * Returns whether there were any. */
bool add_doubted_endings(text *warnings, const char *messages);

/* `source`, which the compiler knows as `file`, with a call to
 * watched_no_return at each of those braces. Every line keeps its number. */
text guard_endings(const text *source, const char *file, const char *warnings);

#endif
