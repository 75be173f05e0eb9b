/* What the edits need from the messages of GCC and Clang. */
#ifndef EDITS_MESSAGES_H
#define EDITS_MESSAGES_H

#include "base/text.h"

typedef enum { SAYS_OTHER, SAYS_ERROR, SAYS_WARNING, SAYS_NOTE } severity;

/* A line of the form "file:line:column: error: words". */
typedef struct {
    severity says;
    size_t file_length; /* The file's name starts the line. */
    unsigned line, column;
    const char *words; /* in the line, after "error: " or its like */
} message;

message message_read(const char *line);

/* The column of `offset`, from 1, with tabs expanded as compilers show them. */
size_t shown_column(const char *chars, size_t offset);

/* The line of the first error in the source itself, or 0. An error within a
 * header's macro counts where the macro was used. */
unsigned first_error_line(const string_list *lines);

struct drafts;

/* Drafts what the compiler suggests for the first error. */
void draft_fix_its(const string_list *lines, struct drafts *to);

#endif
