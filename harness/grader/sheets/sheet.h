/* A CSV file as a platform exports it or a spreadsheet saves it again. */
#ifndef GRADER_SHEET_H
#define GRADER_SHEET_H

#include "base/base.h"

#include <stdint.h>
#include <stdio.h>

#define NO_COLUMN SIZE_MAX

typedef struct {
    string_list cells;
    size_t line; /* where it starts in the file */
} sheet_row;

typedef struct {
    sheet_row *rows; /* without the empty ones */
    size_t length;
    char separator;
    bool has_byte_order_mark;
    bool quotes_everything; /* when it is written */
} sheet;

/* Takes commas, semicolons or tabs, in UTF-8, UTF-16 or Windows-1252. Free it
 * either way. */
bool sheet_read(const char *file, sheet *read, text *error);

/* A write_fn whose context is the sheet. It writes UTF-8, and changes no cell.
 */
bool sheet_write(FILE *to, const void *context, text *error);

/* Without the blanks around it; "" beyond the end of the row. */
short_string sheet_cell(const sheet *from, size_t row, size_t column);

/* The whole of it, as it is. Good until the row next changes. */
const char *sheet_raw_cell(const sheet *from, size_t row, size_t column);

/* The first column whose cell in `row` is one of `titles`, which have '|'
 * between them and are tried in order. Letter case, blanks, '-' and '_' play no
 * part. */
size_t sheet_find(const sheet *in, size_t row, const char *titles);

/* Whether `cell` is one of `words`, as in "|EX|Excused|", in any letter case.
 */
bool is_among(const char *cell, const char *words);

/* Reads "12", "-2.5" or "+2,5" in hundredths. Returns false for anything else,
 * "1,000" included, which could mean two things. */
bool read_hundredths(const char *cell, long *hundredths);

/* 4107 for the "4107.0", "4,107" or "004107" that spreadsheets make of an id.
 * Any other cell comes back as it is. */
short_string plain_id(const char *cell);

void sheet_set(sheet *in, size_t row, size_t column, const char *value);
void sheet_drop_column(sheet *from, size_t column);
void sheet_drop_rows(sheet *from, size_t first, size_t count);
void sheet_copy_row(sheet *to, const sheet *from, size_t row);
void sheet_free(sheet *owned);

#endif
