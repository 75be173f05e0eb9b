/* CSV text, read and written through libcsv. */
#ifndef GRADER_CSV_TEXT_H
#define GRADER_CSV_TEXT_H

#include "base/base.h"

#include <stdio.h>

/* The callee owns `cells`. `line` is where the row starts, from 1. */
typedef void (*row_fn)(string_list cells, size_t line, void *context);

/* Hands each row of `contents` to `take`. Unless it `trims`, a cell keeps the
 * blanks around it, and so none may lie outside quotation marks. Returns the
 * line of the first row whose quotation marks do not pair off, or 0. */
size_t scan_rows(const char *contents, char separator, bool trims, row_fn take,
                 void *context);

/* Writes one cell as it is, in quotation marks if it needs them. */
void put_cell(FILE *to, const char *string, char separator);

/* The same between commas, so that no spreadsheet takes it for a formula. */
void put_field(FILE *to, const char *string);

#endif
