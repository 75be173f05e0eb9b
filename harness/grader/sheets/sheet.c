#include "grader/sheets/sheets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *sheet_raw_cell(const sheet *from, size_t row, size_t column) {
    const string_list *const cells = &from->rows[row].cells;
    return column < cells->length ? cells->items[column] : "";
}

const char *sheet_cell(const sheet *from, size_t row, size_t column) {
    const string_list *const cells = &from->rows[row].trimmed;
    return column < cells->length ? cells->items[column] : "";
}

size_t sheet_find(const sheet *in, size_t row, const char *titles) {
    short_string list = string_of("%s", titles);
    char *rest = list.chars;
    for (const char *title; (title = strsep(&rest, "|")) != NULL;) {
        for (size_t i = 0; i < in->rows[row].cells.length; i++) {
            if (is_same_title(sheet_cell(in, row, i), title)) {
                return i;
            }
        }
    }
    return NO_COLUMN;
}

bool read_hundredths(const char *cell, long *hundredths) {
    enum { MINUS = 2, WHOLE, FRACTION = 5 };
    match read;
    if (!matches(cell, "^(\\+|(-|−))?([0-9]{0,6})([.,]([0-9]*))?$", &read) ||
        strpbrk(cell, DIGITS) == NULL ||
        matches(read.start[WHOLE], "^[1-9][0-9]*[.,][0-9]{3}$", NULL)) {
        return false;
    }
    const double amount =
        strtod(STRING("%s.%s", read.group[WHOLE], read.group[FRACTION]), NULL);
    *hundredths = lround(amount * (*read.group[MINUS] != '\0' ? -100 : 100));
    return true;
}

short_string plain_id(const char *cell) {
    match found;
    if (!matches(cell, "^([.,' ]?[0-9]*([.,' ][0-9]{3})*)([.,' ]0{0,2})?$",
                 &found)) {
        return string_of("%s", cell);
    }
    short_string id = {""};
    size_t length = 0;
    for (const char *at = found.group[1]; (at = strpbrk(at, DIGITS)) != NULL;
         at++) {
        length -= length == 1 && id.chars[0] == '0';
        id.chars[length++] = *at;
    }
    return id;
}

void row_add(sheet_row *to, const char *cell) {
    strings_add(&to->cells, cell);
    strings_add(&to->trimmed, trimmed_span(cell, strchr(cell, '\0')).chars);
}

void row_free(sheet_row *owned) {
    strings_free(&owned->cells);
    strings_free(&owned->trimmed);
}

void sheet_set(sheet *in, size_t row, size_t column, const char *value) {
    sheet_row made = {.line = in->rows[row].line};
    for (size_t i = 0; i < in->rows[row].cells.length || i <= column; i++) {
        row_add(&made, i == column ? value : sheet_raw_cell(in, row, i));
    }
    row_free(&in->rows[row]);
    in->rows[row] = made;
}

static void drop_cell(string_list *cells, size_t column) {
    if (column < cells->length) {
        char **const at = &cells->items[column];
        free(*at);
        memmove(at, at + 1, (cells->length-- - column) * sizeof *at);
    }
}

void sheet_drop_column(sheet *from, size_t column) {
    for (sheet_row *row = from->rows; row < from->rows + from->length; row++) {
        drop_cell(&row->cells, column);
        drop_cell(&row->trimmed, column);
    }
}

void sheet_drop_first(sheet *from, size_t rows) {
    for (size_t row = 0; row < from->length; row++) {
        if (row < rows) {
            row_free(&from->rows[row]);
        } else {
            from->rows[row - rows] = from->rows[row];
        }
    }
    from->length -= rows;
}

void sheet_free(sheet *owned) {
    sheet_drop_first(owned, owned->length);
    free(owned->rows);
    *owned = (sheet){0};
}
