/* The lines of an RLE file that come before its cells. */
#ifndef LIFE_PATTERNS_RLE_HEADER_H
#define LIFE_PATTERNS_RLE_HEADER_H

#include "life/patterns/rule.h"

/* The sizes that a header gives are often wrong, so they are not kept. */
typedef struct {
    posn corner;
    rule_kind rule;
    bool promises_cells; /* whether it gave a size other than 0 */
    uint64_t line;       /* of "x = ...", if there is one */
} rle_header;

/* Whether `line` starts like "x = 3, y = 3". */
bool is_rle_header(const char *line);

/* Whether it gives both sizes too, as no line of prose would. */
bool is_whole_rle_header(const char *line);

/* Passes the comments, and the header line if the file has one. */
bool read_rle_header(reader *from, rle_header *header);

#endif
