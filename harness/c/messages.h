/* What the edits need from the messages of GCC and Clang. */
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

#endif
