#include "grader/report/sheet.h"

#include "base/encoding.h"
#include "grader/report/csv_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    into->rows = must_realloc(into->rows, into->length + 1, sizeof *into->rows);
    into->rows[into->length++] = (sheet_row){cells, line};
}

/* Returns whether every quotation was closed. */
static bool scan_sheet(const char *contents, char separator, sheet *into) {
    *into = (sheet){.separator = separator};
    return scan_rows(contents, separator, add_row, into);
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
    make_plain(&raw);
    add_as_utf8(&contents, text_string(&raw), "WINDOWS-1252");
    const char *const chars = text_string(&contents);
    if (!ok) {
        text_addf(error, "Cannot read %s: %s.", file, strerror(cause));
    } else if (!(ok = strlen(text_string(&raw)) == raw.length)) {
        text_addf(error, "%s is not text. Export or save it as CSV.", file);
    } else if (!(ok = scan_sheet(chars, find_separator(chars), read))) {
        text_addf(error, "%s:%zu: a quotation mark is never closed.", file,
                  read->length > 0 ? read->rows[read->length - 1].line : 1);
    }
    read->has_byte_order_mark = has_mark;
    text_free(&contents);
    text_free(&raw);
    return ok;
}

bool sheet_write(FILE *to, const void *context, text *error) {
    (void)error;
    const sheet *const from = context;
    /* Neither platform imports tabs by default. */
    const char separator = from->separator == ';' ? ';' : ',';
    fputs(from->has_byte_order_mark ? BYTE_ORDER_MARK : "", to);
    for (size_t row = 0; row < from->length; row++) {
        const string_list *const cells = &from->rows[row].cells;
        for (size_t column = 0; column < cells->length; column++) {
            put_field(to, cells->items[column], separator);
            fputc(column + 1 < cells->length ? separator : '\n', to);
        }
    }
    return true;
}

path sheet_cell(const sheet *from, size_t row, size_t column) {
    const string_list *const cells = &from->rows[row].cells;
    path cell =
        path_of("%.2000s", column < cells->length ? cells->items[column] : "");
    return path_of("%s", trim(cell.chars));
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

void sheet_drop_first_rows(sheet *from, size_t count) {
    for (size_t row = 0; row < count; row++) {
        strings_free(&from->rows[row].cells);
    }
    from->length -= count;
    if (from->length > 0) {
        memmove(from->rows, from->rows + count,
                from->length * sizeof *from->rows);
    }
}

void sheet_free(sheet *owned) {
    sheet_drop_first_rows(owned, owned->length);
    free(owned->rows);
    *owned = (sheet){0};
}
