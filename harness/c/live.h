/* The code of a source that can run, in a standard layout. Edits are found in
 * this, so that comments, line breaks and dead code have no say in them. Only
 * the indentation is kept, as it shows where a brace was meant to be. */
#ifndef C_LIVE_H
#define C_LIVE_H

#include "c/edit.h"

typedef struct {
    size_t start, end;
} byte_range;

typedef struct {
    text source, code;
    byte_range *origins; /* in `source`, of each byte of `code` and its NUL */
    size_t token_count;
} live_code;

/* Keeps what `functions` need (see edits/reach.h), or everything if that is
 * NULL. `headers` is as for edits_find, and `messages` are the compiler's. */
live_code live_read(const text *source, const char *headers,
                    const string_list *functions, const char *messages);
void live_free(live_code *owned);

/* An edit of the code, as the same edit of the source. */
edit live_edit_in_source(const live_code *from, const edit *change);

/* The line of the code at which a line of the source starts. */
unsigned live_line(const live_code *from, unsigned source_line);

/* The names, values and operators that `after` has and `before` lacks. */
size_t words_written(const text *before, const text *after);

/* Those that lie between braces, and that no jump passes over. */
size_t words_that_run(const text *code, const char *headers);

#endif
