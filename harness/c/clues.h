/* What can be seen in a source that is too broken to parse. */
#ifndef C_CLUES_H
#define C_CLUES_H

#include "c/messages.h"
#include "c/tokens.h"

/* declarations.c: the names that a source declares, from its tokens alone.
 * Unlike the parser, this needs no headers, and keeps going in code that is
 * badly broken. */

typedef struct {
    size_t first, at; /* the tokens that start it, and that name it */
    size_t scope_end; /* the last token that can see it */
    size_t body;      /* of a function that is defined here: its {, or 0 */
    /* Such as "const node*", "int[]", "static bool()", "type", "macro". */
    char type[64];
} declaration;

typedef struct {
    const char *chars; /* the caller's */
    token_list tokens;
    declaration *names; /* in the order of the source */
    size_t name_count;
} scanned_file;

scanned_file scan_file(const char *chars, size_t length);
void scanned_file_free(scanned_file *owned);

bool defines_function(const text *source, const char *name);

/* clues.c: what can be seen of why a file does not build, as plain data. These
 * are the facts that rows of advice match, and the manual on those lists them.
 */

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

/* braces.c: for an error on `line`. */
void add_brace_clue(clue_set *to, const scanned_file *file, unsigned line);

/* siblings.c: what the files beside a source have to do with its errors. */

/* The name of the first NN_name.c in `folder` that defines the function, or "".
 */
path sibling_defining(const char *folder, const char *function);

/* add_error_clues, for an error in `source` or in one of the headers of
 * `folder`. `name` is the source's own, without its folder. */
void add_clues_in_folder(clue_set *to, const compile_error *error,
                         const char *name, const text *source,
                         const char *folder);

#endif
