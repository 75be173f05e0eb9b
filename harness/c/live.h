/* The code that a step can run, as the search for edits sees it. */
#ifndef C_LIVE_H
#define C_LIVE_H

#include "c/edit.h"
#include "c/program.h"

/* library.c: what a file knows before its first line: the caller's headers, and
 * the parts of the standard library that it or they include. */

typedef struct {
    text source;
    parsed_file code;
} known_names;

known_names library_read(const char *source, const char *headers);
void library_free(known_names *owned);

/* Adds the #include line of each standard header that declares one of the
 * unknown `names`, and the first #include "..." of `headers` if `source` has
 * no such line. */
void library_missing_includes(const char *source, const char *headers,
                              const string_list *names, string_list *lines);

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

/* flat.c: a file and its author's headers as one text, less the lines that
 * conditionals leave out. Macros, comments and other headers stay as they are.
 */

typedef struct {
    char file[256]; /* without its folder */
    unsigned line;
} file_place;

/* From `first_line` of the text on, the lines are those of one file. */
typedef struct {
    unsigned first_line;
    file_place from;
} flat_part;

typedef struct {
    text code;
    flat_part *parts;
    size_t part_count;
} flat_source;

/* Reads the file, with each of `headers` in place of its #include. */
flat_source flat_read(const char *file, const string_list *headers);
void flat_free(flat_source *owned);

/* Only the compiler knows which groups of lines it takes. This is a source that
 * defines a symbol for each of those; it is empty if there is no conditional.
 */
text flat_probe(const flat_source *whole);

/* Given the symbols that the probe defined, blanks the conditionals and the
 * groups not taken. Every line keeps its number. */
void flat_resolve(flat_source *whole, const string_list *symbols);

/* Where a line of the text came from. */
file_place flat_origin(const flat_source *whole, unsigned line);

/* The first line of the text that came from there, or 0. */
unsigned flat_line(const flat_source *whole, const char *file, unsigned line);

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

#endif
