/* A file and its author's headers as one text, less the lines that conditionals
 * leave out. Macros, comments and other headers stay as they are. */
#ifndef C_FLAT_H
#define C_FLAT_H

#include "base/base.h"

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

#endif
