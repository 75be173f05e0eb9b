/* CSV text, read and written through libcsv. */
#ifndef GRADER_CSV_TEXT_H
#define GRADER_CSV_TEXT_H

#include "base/text.h"

#include <stdio.h>

/* The callee owns `cells`. `line` is where the row starts, from 1. */
typedef void (*row_fn)(string_list cells, size_t line, void *context);

/* Hands each row of `contents` to `take`. Line ends inside a cell and blanks
 * are kept, except before an opening quotation mark, and what follows a closing
 * one belongs to the same cell. Returns false if the last row never closes one.
 */
bool scan_rows(const char *contents, char separator, row_fn take,
               void *context);

/* Writes one cell as it is, in quotation marks if it needs them. */
void put_cell(FILE *to, const char *string, char separator);

/* The same between commas, so that no spreadsheet takes it for a formula. */
void put_field(FILE *to, const char *string);

#endif
