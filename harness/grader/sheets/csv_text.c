#include "grader/sheets/sheets.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    sheet *into;
    sheet_row row;
    const char *row_start, *next_line;
    size_t line, bad_line;
} scanner;

/* libcsv's strict mode refuses a plain 5" disk, and its lax one reads on past a
 * stray quotation mark, into the next cells. So what only a quoted cell can
 * hold is looked for in the text, properly quoted. */
static bool is_misread(const scanner *in, const char *cell) {
    if (strpbrk(cell, (char[]){in->into->separator, '\r', '\n', '\0'}) ==
            NULL &&
        cell[strspn(cell, " ")] != '"') {
        return false;
    }
    const size_t size = csv_write(NULL, 0, cell, strlen(cell));
    char *const quoted = must_realloc(NULL, size + 1, 1);
    quoted[csv_write(quoted, size, cell, strlen(cell))] = '\0';
    const bool is_absent = strstr(in->row_start, quoted) == NULL;
    free(quoted);
    return is_absent;
}

static void end_cell(void *cell, size_t length, void *context) {
    (void)length;
    scanner *const in = context;
    row_add(&in->row, cell);
    if (in->bad_line == 0 && is_misread(in, cell)) {
        in->bad_line = in->row.line;
    }
}

static void end_row(int ending, void *context) {
    (void)ending;
    scanner *const in = context;
    bool is_empty = true;
    for (size_t i = 0; i < in->row.trimmed.length; i++) {
        is_empty &= in->row.trimmed.items[i][0] == '\0';
    }
    if (is_empty) {
        row_free(&in->row);
    } else {
        APPEND(in->into->rows, in->into->length, in->row);
    }
    in->row = (sheet_row){.line = in->line + 1};
    in->row_start = in->next_line;
}

static int is_never_space(unsigned char c) {
    (void)c;
    return false;
}

static void *resize(void *block, size_t size) {
    return must_realloc(block, size, 1);
}

/* Unless it `trims`, a cell keeps the blanks around it, and so none may lie
 * outside quotation marks. Returns the line of the first row whose quotation
 * marks do not pair off, or 0. */
static size_t scan_rows(const char *contents, bool trims, sheet *into) {
    scanner in = {into, .row.line = 1, .row_start = contents};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)into->separator);
    csv_set_space_func(&parser, trims ? NULL : is_never_space);
    csv_set_realloc_func(&parser, resize);
    /* A line at a time, because libcsv counts none. */
    for (const char *at = contents; *at != '\0'; at = in.next_line) {
        const char *const end = at + strcspn(at, "\r\n");
        in.next_line = end + (starts_with(end, "\r\n") ? 2 : *end != '\0');
        in.line++;
        csv_parse(&parser, at, (size_t)(in.next_line - at), end_cell, end_row,
                  &in);
    }
    /* A quotation that is still open takes this in, and so is found out. */
    csv_parse(&parser, "\n", 1, end_cell, end_row, &in);
    csv_fini(&parser, end_cell, end_row, &in);
    csv_free(&parser);
    return in.bad_line;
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

/* Takes the likeliest separator, and returns as scan_rows does. */
static size_t scan_sheet(const char *contents, sheet *best) {
    size_t bad_line = 0;
    *best = (sheet){0};
    for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
        sheet trial = {.separator = *separator};
        /* A copy of an export must keep its blanks, but in a sheet that was
         * typed they may lie around quoted cells. */
        size_t line = scan_rows(contents, false, &trial);
        if (line != 0) {
            sheet_drop_first(&trial, trial.length);
            line = scan_rows(contents, true, &trial);
        }
        const bool wins =
            *separator == ',' || regularity(&trial) > regularity(best);
        sheet_free(wins ? best : &trial);
        *best = wins ? trial : *best;
        bad_line = wins ? line : bad_line;
    }
    return bad_line;
}

bool sheet_read(const char *file, sheet *read, text *error) {
    text raw = {0};
    text contents = {0};
    const bool is_read = file_read(file, &raw) || fail_to(error, "read", file);
    const bool has_mark = starts_with(text_string(&raw), BYTE_ORDER_MARK);
    /* make_plain would change the line ends inside a teacher's comment. */
    if (wide_encoding(raw.chars, raw.length) != NULL) {
        make_plain(&raw);
    }
    const bool is_text = strlen(text_string(&raw)) == raw.length;
    add_as_utf8(&contents,
                text_string(&raw) + (has_mark ? strlen(BYTE_ORDER_MARK) : 0),
                "WINDOWS-1252");
    const size_t bad_line = scan_sheet(text_string(&contents), read);
    read->has_byte_order_mark = has_mark;
    text_free(&contents);
    text_free(&raw);
    if (!is_text) {
        return fail_with(error, "%s is not text. Export or save it as CSV.",
                         file);
    }
    if (bad_line != 0) {
        return fail_with(error,
                         "%s:%zu: a quotation mark starts a cell, but none "
                         "ends it. Write \"Bud\" Li as \"\"\"Bud\"\" Li\".",
                         file, bad_line);
    }
    return is_read;
}

/* libcsv quotes whatever it is given. */
static void put_cell(FILE *to, const char *string, bool must_quote) {
    if (must_quote || strpbrk(string, "\"\r\n\t;") != NULL) {
        csv_fwrite(to, string, strlen(string));
    } else {
        fputs(string, to);
    }
}

void put_row(FILE *to, const sheet *from, size_t row) {
    /* Not every platform imports tabs. */
    const char separator = from->separator == ';' ? ';' : ',';
    const string_list *const cells = &from->rows[row].cells;
    fputs(row == 0 && from->has_byte_order_mark ? BYTE_ORDER_MARK : "", to);
    for (size_t i = 0; i < cells->length; i++) {
        const char *const cell = cells->items[i];
        put_cell(to, cell, from->quotes_everything || strchr(cell, separator));
        fputc(i + 1 < cells->length ? separator : '\n', to);
    }
}

void put_field(FILE *to, const char *string) {
    /* A lone dash or a negative number must reach the platform as it is. */
    const bool is_number = matches(string, "^-[0-9.,]*$", NULL);
    text field = {0};
    for (const char *at = string; *at != '\0'; at++) {
        /* In some countries a spreadsheet starts a cell at any semicolon. */
        if (!is_number && (at == string || at[-1] == ';') &&
            matches(at, "^[ \t\n]*[-=+@]", NULL)) {
            text_add(&field, "'");
        }
        text_add_bytes(&field, at, 1);
    }
    put_cell(to, text_string(&field), strchr(string, ',') != NULL);
    text_free(&field);
}

void put_next(FILE *to, const char *string) {
    fputc(',', to);
    put_field(to, string);
}

void put_points(FILE *to, bool is_known, points amount) {
    fprintf(to, ",%s", is_known ? POINTS(amount) : "");
}
