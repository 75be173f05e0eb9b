/* The code that a step can run, as the search for edits sees it. */
#ifndef C_LIVE_H
#define C_LIVE_H

#include "c/edit.h"
#include "c/program.h"

/* reach.c: which parts of a C file can ever run. */

/* For each token, whether the `functions` need it: they do not need what they
 * never name, directly or not, nor an `if (0)`. Whatever the compiler's
 * `messages` show an error in is needed too, as nothing runs until that is
 * repaired. Free the result. */
bool *tokens_needed(const parsed_file *code, const string_list *functions,
                    const char *messages);

/* For each token, whether it follows a return or its like in the same block.
 * Such code is needed, since the slip may be in the jump. Free the result. */
bool *tokens_jumped_over(const parsed_file *code);

/* constructs.c: loops, globals and their like, in the code that is needed. */

/* `is_needed` is from tokens_needed. `kind` is "loops", "goto", "globals" or
 * the name of a function. Returns the first token of that kind, or 0. */
size_t construct_find(const parsed_file *code, const bool *is_needed,
                      const char *kind);

/* Whether a function that is needed names itself, or one that leads to it. */
bool may_recur(const parsed_file *code, const bool *is_needed);

/* live.c: the code of a source that can run, in a standard layout. Edits are
 * found in this, so that comments, line breaks and dead code have no say in
 * them. Only the indentation is kept, as it shows where a brace was meant to
 * be. */

typedef struct {
    size_t start, end;
} byte_range;

typedef struct {
    text source, code;
    byte_range *origins; /* in `source`, of each byte of `code` and its NUL */
    size_t token_count;
} live_code;

/* Keeps what `functions` need (see tokens_needed), or everything if that is
 * NULL. `headers` is as for edits_find, and `messages` are the compiler's. */
live_code live_read(const text *source, const char *headers,
                    const string_list *functions, const char *messages);
void live_free(live_code *owned);

/* The bytes of the source that those of the code came from. */
byte_range live_bytes_in_source(const live_code *from, byte_range bytes);

/* The line of the code at which a line of the source starts. */
unsigned live_line(const live_code *from, unsigned source_line);

/* The names, values and operators that `after` has and `before` lacks. */
size_t words_written(const char *before, const char *after);

/* Those that lie between braces, and that no jump passes over. */
size_t words_that_run(const text *code, const char *headers);

/* statements.c: the calls by which each statement reports that it runs. */

#define REPORTS_PROTOTYPE "int watched_statement(unsigned);"

typedef struct {
    size_t first, end; /* its tokens */
    byte_range bytes;
    unsigned number;
    bool is_body; /* of an if or a loop, with no braces */
    bool is_work; /* and no part of giving up */
    unsigned ran; /* for whoever runs it */
} numbered_statement;

typedef struct {
    numbered_statement *items; /* in order; free this */
    size_t length;
} statement_list;

statement_list statements_in(const parsed_file *code);

/* The innermost that holds the byte or ends just before it, or NULL. */
const numbered_statement *statement_at(const statement_list *all,
                                       size_t offset);

/* Adds what goes before the token `at`, so that each statement from the token
 * `first` on reports: the ends of bodies, and in the second the report too. */
void add_closings(const statement_list *all, size_t first, size_t at, text *to);
void add_reports(const statement_list *all, size_t first, size_t at, text *to);

#endif
