/* A C file, and the headers that it includes. */
#ifndef C_INCLUDES_H
#define C_INCLUDES_H

#include "base/base.h"

/* includes.c finds them without the compiler, so that it costs nothing. It errs
 * on the side of too much: it follows a line inside #if 0 too. */

/* Where a file that a step includes is looked for, and one that tests do. */
#define STEP_INCLUDES "include"
#define TEST_INCLUDES "include harness tests"

/* Folds into `sum` the contents of `file` and of all that it includes, looking
 * beside it and then in `folders`, which are blank-separated. So a new header
 * that would be found first changes the sum too. An #include of a macro makes
 * it differ on every run. Appends the files that it read to `files`. */
digest digest_with_includes(digest sum, const char *file, const char *folders,
                            string_list *files);

/* The file, made plain. Empty if it cannot be read. */
text source_read(const char *file);

/* The headers behind COURSE_HEADER, one after another. */
text provided_headers(void);

/* Appends the headers in `folder` that are handed in with the answers: plain
 * files, not named like one of the kit's or the C library's. */
void list_own_headers(const char *folder, string_list *headers);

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

/* Of a preprocessor's output, what came from its input of `count` lines and not
 * from a header, each part on the line where it was. */
text without_headers(const char *output, unsigned long count);

#endif
