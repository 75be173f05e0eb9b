/* What can be seen of why a file does not build, as plain data. These are the
 * facts that rows of advice match, and the manual on those lists them. */
#ifndef C_CLUES_H
#define C_CLUES_H

#include "c/diagnostics.h"

typedef enum {
    CLUE_ERROR,
    CLUE_NOTE,
    CLUE_EARLIER,
    CLUE_WARNING,
    CLUE_MISSING,
    CLUE_UNDEFINED,
    CLUE_LINE,
    CLUE_CODE,
    CLUE_BEFORE,
    CLUE_AFTER,
    CLUE_MARKED,
    CLUE_SUBJECT,
    CLUE_ABOVE,
    CLUE_LINE_ABOVE,
    CLUE_CHARACTER,
    CLUE_BRACES,
    CLUE_INCLUDES,
    CLUE_IGNORED,
    CLUE_FUNCTION,
    CLUE_DECLARED,
    CLUE_LATER,
    CLUE_INSIDE,
    CLUE_ENDED,
    CLUE_DEFINED,
    CLUE_NESTED,
    CLUE_PROVIDED,
    CLUE_SIMILAR,
    CLUE_COUNT,
} clue_kind;

/* What rows of advice call each. */
extern const char *const clue_names[CLUE_COUNT];

/* A line for each clue of a kind, safe to print. `{0}` has none. */
typedef struct {
    char of[CLUE_COUNT][640];
} clue_set;

/* Adds as much of it as there is room for. */
void add_clue(clue_set *to, clue_kind kind, const char *value);

/* `source` is the file that has the error, and `headers` the text of ours. */
void add_error_clues(clue_set *to, const compile_error *error,
                     const text *source, const char *headers);

/* For a source that compiles, but lacks a definition. `kind` is CLUE_MISSING if
 * the step must define `name`, and CLUE_UNDEFINED if the source uses it. */
void add_name_clues(clue_set *to, clue_kind kind, const char *name,
                    const text *source);

/* Adds a line of "name: value" for each, for a log. */
void add_clue_lines(text *to, const clue_set *clues);

#endif
