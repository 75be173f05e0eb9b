/* A table of advice as it is written: see advice.h. */
#ifndef EXPLAIN_ROWS_H
#define EXPLAIN_ROWS_H

#include "base/base.h"

typedef struct {
    char file[256];
    unsigned line;       /* in that file */
    unsigned table_line; /* counting on through the files */
    string_list entries; /* each joined into one line, with no comments */
} table_row;

typedef struct {
    table_row *items;
    size_t length;
} row_list;

/* Names on standard error a file that cannot be read. */
row_list rows_read(const char *table);
void rows_free(row_list *owned);

#endif
