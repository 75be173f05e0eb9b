/* The first error among a compiler's messages, with what belongs to it. */
#ifndef C_DIAGNOSTICS_H
#define C_DIAGNOSTICS_H

#include "base/base.h"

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

/* A warning of an ending (see endings.h) counts only if there is no other
 * error. An error within a macro of a file outside `folder` is placed where the
 * macro was used. */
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
