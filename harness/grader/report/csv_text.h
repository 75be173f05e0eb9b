/* CSV text, read and written through libcsv. */
#ifndef GRADER_CSV_TEXT_H
#define GRADER_CSV_TEXT_H

#include "base/text.h"

#include <stdio.h>

/* The callee owns `cells`. `line` is where the row starts, from 1. */
typedef void (*row_fn)(string_list cells, size_t line, void *context);

/* Hands each row of `contents`, whose lines end in LF, to `take`. Blanks are
 * kept, except before an opening quotation mark, and what follows a closing one
 * belongs to the same cell. Returns false if the last row never closes one. */
bool scan_rows(const char *contents, char separator, row_fn take,
               void *context);

/* Writes one field, which no spreadsheet will take for a formula. */
void put_field(FILE *to, const char *string, char separator);

#endif
