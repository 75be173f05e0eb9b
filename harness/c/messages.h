/* Reading the messages of GCC and Clang. */
#ifndef C_MESSAGES_H
#define C_MESSAGES_H

#include "base/base.h"

typedef enum { SAYS_OTHER, SAYS_ERROR, SAYS_WARNING, SAYS_NOTE } severity;

/* A line of the form "file:line:column: error: words". */
typedef struct {
    severity says;
    size_t file_length; /* The file's name starts the line. */
    unsigned line, column;
    const char *words; /* in the line, after "error: " or its like */
} compiler_message;

compiler_message message_read(const char *line);

/* Reads a number and the `separator` after it. Returns 0 if there is none. */
size_t message_number(const char **at, char separator);

bool is_header_name(const char *name, size_t length);

/* The column of `offset`, from 1, with tabs expanded as compilers show them. */
size_t shown_column(const char *chars, size_t offset);

/* The line of the first error in the source itself, or 0. An error within a
 * header's macro counts where the macro was used. */
unsigned first_error_line(const string_list *lines);

/* endings.c: a compiler cannot always see that a function's ifs cover every
 * case. So where it cannot tell that a return is reached, a call goes in before
 * the closing brace, and the runs decide. */

/* Whether a message's words are such a warning. */
bool is_ending_warning(const char *words);

/* A compiler says that the end is reached, even where it is not. */
#define ENDING_WARNING                                                         \
    "the compiler cannot tell that this function always returns"

/* Whether `messages` has an error that is no such warning. */
bool has_other_errors(const char *messages);

/* Adds to `warnings`, as a warning, each one in `messages` that it lacks.
 * Returns whether there were any. */
bool add_ending_warnings(text *warnings, const char *messages);

/* `source`, which the compiler knows as `file`, with a call to
 * watched_no_return at each of those braces. Every line keeps its number. */
text guard_endings(const text *source, const char *file, const char *warnings);

/* diagnostics.c: the first error among a compiler's messages, with what belongs
 * to it. */

typedef struct {
    path file;     /* as the compiler names it */
    unsigned line; /* 0 if there is no error with a place */
    size_t column, mark_start, mark_end; /* of the ^ and the ~~~, as shown */

    /* Without their places, or the compiler's "aka" for a type. */
    text words;
    string_list notes;
    string_list earlier; /* the warnings before it, each after its line */

    text shown; /* a few lines, for a reader */
} compile_error;

/* A warning of an ending counts only if there is no other error. An error in a
 * macro of a file outside `folder` is placed where the macro was used. */
compile_error compile_error_read(const char *messages, const char *folder);
void compile_error_free(compile_error *owned);

/* For a failure with no such error: the first line that has "error: ", or else
 * the first of all. */
short_string last_words(const char *messages);

/* The function that it says was called with no declaration, or "". */
short_string undeclared_function(const compile_error *error);

/* A message's words with each type as a student writes it: no "aka", no _Bool,
 * and no const on a pointer itself. */
text without_aliases(const char *words);

#endif
