/* Reading patterns from memory, and spelling out what they hold. */
#ifndef KIT_PATTERNS_SAMPLE_H
#define KIT_PATTERNS_SAMPLE_H

#include "base/files.h"
#include "life/patterns/pattern.h"

#define CASES "tests/kit/patterns/cases"

/* Adds the cells of the pattern in `bytes` to `cells`, with no repeats. */
bool read_sample(const void *bytes, size_t length, cell_list *cells,
                 pattern_error *error);

/* Sorts the cells by x and then y, and spells them "0,2 1,0". */
path spell_cells(cell_list *cells);

/* The cells of a pattern as spell_cells has them, or else "line 3: cause". */
path spell_sample(const void *bytes, size_t length);

/* Replaces `contents` with the same, gzipped. */
void gzip_text(text *contents);

#endif
