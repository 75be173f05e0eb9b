/* A CSV file as a platform exports it or a spreadsheet saves it again. */
#ifndef GRADER_SHEET_H
#define GRADER_SHEET_H

#include "grader/report/output.h"

typedef struct {
    string_list cells;
    size_t line; /* where it starts in the file */
} sheet_row;

typedef struct {
    sheet_row *rows; /* without the empty ones */
    size_t length;
    char separator;
    bool has_byte_order_mark;
} sheet;

/* Takes commas, semicolons or tabs, in UTF-8, UTF-16 or Windows-1252. Free it
 * either way. */
bool sheet_read(const char *file, sheet *read, text *error);

/* A write_fn whose context is the sheet. It writes UTF-8. */
bool sheet_write(FILE *to, const void *context, text *error);

/* Without the blanks around it; "" beyond the end of the row. */
path sheet_cell(const sheet *from, size_t row, size_t column);

void sheet_set(sheet *in, size_t row, size_t column, const char *value);
void sheet_drop_first_rows(sheet *from, size_t count);
void sheet_free(sheet *owned);

#endif
