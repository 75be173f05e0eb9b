#include "grader/sheets/sheets.h"

#include <csv.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void add_row(string_list cells, size_t line, void *context) {
    sheet *const into = context;
    bool is_empty = true;
    for (size_t i = 0; i < cells.length; i++) {
        is_empty &= cells.items[i][strspn(cells.items[i], " \t")] == '\0';
    }
    if (is_empty) {
        strings_free(&cells);
        return;
    }
    APPEND(into->rows, into->length, (sheet_row){cells, line});
}

/* Returns as scan_rows does. A copy of an export must keep its blanks, but in a
 * sheet that was typed they may lie around quoted cells. */
static size_t scan_sheet(const char *contents, char separator, sheet *into) {
    *into = (sheet){.separator = separator};
    if (scan_rows(contents, separator, false, add_row, into) == 0) {
        return 0;
    }
    sheet_drop_rows(into, 0, into->length);
    return scan_rows(contents, separator, true, add_row, into);
}

/* The true separator gives many rows of one width. */
static size_t regularity(const sheet *of) {
    size_t score = 0;
    for (size_t i = 0; i < of->length; i++) {
        const size_t width = of->rows[i].cells.length;
        const bool repeats = i > 0 && width == of->rows[i - 1].cells.length;
        score += (width - 1) * (repeats ? 3 : 1);
    }
    return score;
}

static char find_separator(const char *contents) {
    char best = ',';
    size_t best_score = 0;
    for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
        sheet trial;
        scan_sheet(contents, *separator, &trial);
        if (regularity(&trial) > best_score) {
            best = *separator;
            best_score = regularity(&trial);
        }
        sheet_free(&trial);
    }
    return best;
}

bool sheet_read(const char *file, sheet *read, text *error) {
    text raw = {0};
    text contents = {0};
    *read = (sheet){0};
    bool ok = file_read(file, &raw);
    const int cause = errno;
    const bool has_mark = starts_with(text_string(&raw), BYTE_ORDER_MARK);
    /* make_plain would change the line ends inside a teacher's comment. */
    if (wide_encoding(raw.chars, raw.length) != NULL) {
        make_plain(&raw);
    }
    add_as_utf8(&contents,
                text_string(&raw) + (has_mark ? strlen(BYTE_ORDER_MARK) : 0),
                "WINDOWS-1252");
    const char *const chars = text_string(&contents);
    if (!ok) {
        text_addf(error, "Cannot read %s: %s.", file, strerror(cause));
    } else if (!(ok = strlen(text_string(&raw)) == raw.length)) {
        text_addf(error, "%s is not text. Export or save it as CSV.", file);
    } else {
        const size_t bad_line = scan_sheet(chars, find_separator(chars), read);
        if (!(ok = bad_line == 0)) {
            text_addf(error,
                      "%s:%zu: a quotation mark starts a cell, but none ends "
                      "it. Write \"Bud\" Li as \"\"\"Bud\"\" Li\".",
                      file, bad_line);
        }
    }
    read->has_byte_order_mark = has_mark;
    text_free(&contents);
    text_free(&raw);
    return ok;
}

bool sheet_write(FILE *to, const void *context, text *error) {
    (void)error;
    const sheet *const from = context;
    /* Not every platform imports tabs. */
    const char separator = from->separator == ';' ? ';' : ',';
    fputs(from->has_byte_order_mark ? BYTE_ORDER_MARK : "", to);
    for (size_t row = 0; row < from->length; row++) {
        const string_list *const cells = &from->rows[row].cells;
        for (size_t column = 0; column < cells->length; column++) {
            const char *const cell = cells->items[column];
            if (from->quotes_everything) {
                csv_fwrite(to, cell, strlen(cell));
            } else {
                put_cell(to, cell, separator);
            }
            fputc(column + 1 < cells->length ? separator : '\n', to);
        }
    }
    return true;
}

const char *sheet_raw_cell(const sheet *from, size_t row, size_t column) {
    const string_list *const cells = &from->rows[row].cells;
    return column < cells->length ? cells->items[column] : "";
}

short_string sheet_cell(const sheet *from, size_t row, size_t column) {
    short_string cell = string_of("%s", sheet_raw_cell(from, row, column));
    return string_of("%s", trim(cell.chars));
}

static bool is_same_title(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " -_");
        b += strspn(b, " -_");
        if (*a == '\0' || strncasecmp(a, b, 1) != 0) {
            return *a == *b;
        }
    }
}

size_t sheet_find(const sheet *in, size_t row, const char *titles) {
    short_string list = string_of("%s", titles);
    char *rest = list.chars;
    for (const char *title; (title = strsep(&rest, "|")) != NULL;) {
        for (size_t i = 0; i < in->rows[row].cells.length; i++) {
            if (is_same_title(sheet_cell(in, row, i).chars, title)) {
                return i;
            }
        }
    }
    return NO_COLUMN;
}

bool is_among(const char *cell, const char *words) {
    return strcasestr(words, STRING("|%s|", cell)) != NULL;
}

bool read_hundredths(const char *cell, long *hundredths) {
    static const char minus_sign[] = "\xe2\x88\x92";
    path number = starts_with(cell, minus_sign)
                      ? string_of("-%s", cell + strlen(minus_sign))
                      : string_of("%s", cell);
    char *const start = number.chars + (*number.chars == '-' || *cell == '+');
    const size_t whole = strspn(start, DIGITS);
    char *const mark = start + whole;
    const bool has_mark = *mark == '.' || *mark == ',';
    const size_t decimals = strspn(mark + has_mark, DIGITS);
    if (whole + decimals == 0 || whole > 6 ||
        mark[has_mark + decimals] != '\0' ||
        (decimals == 3 && whole > 0 && *start != '0')) {
        return false;
    }
    *mark = has_mark ? '.' : '\0';
    *hundredths = lround(strtod(number.chars, NULL) * 100);
    return true;
}

short_string plain_id(const char *cell) {
    path id = {""};
    size_t length = 0;
    if (cell[strspn(cell, DIGITS ".,' ")] != '\0' || strlen(cell) > 60) {
        return string_of("%s", cell);
    }
    for (const char *at = cell; *at != '\0'; at++) {
        const size_t left = strlen(at + 1);
        if (strchr(DIGITS, *at) != NULL) {
            length -= length == 1 && id.chars[0] == '0';
            id.chars[length++] = *at;
        } else if (left < 3 && strspn(at + 1, "0") == left) {
            break;
        } else if (at > cell && strspn(at + 1, DIGITS) != 3) {
            return string_of("%s", cell);
        }
    }
    return id;
}

void sheet_set(sheet *in, size_t row, size_t column, const char *value) {
    const string_list *const old = &in->rows[row].cells;
    string_list cells = {0};
    for (size_t i = 0; i < old->length || i <= column; i++) {
        strings_add(&cells, i == column       ? value
                            : i < old->length ? old->items[i]
                                              : "");
    }
    strings_free(&in->rows[row].cells);
    in->rows[row].cells = cells;
}

void sheet_drop_column(sheet *from, size_t column) {
    for (size_t row = 0; row < from->length; row++) {
        string_list *const cells = &from->rows[row].cells;
        if (column < cells->length) {
            free(cells->items[column]);
            memmove(&cells->items[column], &cells->items[column + 1],
                    (cells->length-- - column) * sizeof *cells->items);
        }
    }
}

void sheet_drop_rows(sheet *from, size_t first, size_t count) {
    for (size_t row = first; row < first + count; row++) {
        strings_free(&from->rows[row].cells);
    }
    from->length -= count;
    if (from->length > first) {
        memmove(&from->rows[first], &from->rows[first + count],
                (from->length - first) * sizeof *from->rows);
    }
}

void sheet_copy_row(sheet *to, const sheet *from, size_t row) {
    string_list cells = {0};
    strings_add_all(&cells, &from->rows[row].cells);
    add_row(cells, from->rows[row].line, to);
}

void sheet_free(sheet *owned) {
    sheet_drop_rows(owned, 0, owned->length);
    free(owned->rows);
    *owned = (sheet){0};
}
