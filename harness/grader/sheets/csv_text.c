#include "grader/sheets/sheets.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#define FORMULA_STARTS "=+-@"

typedef struct {
    char separator;
    row_fn take;
    void *context;
    string_list cells;
    const char *row_start, *next_line;
    size_t line, row_line, bad_line;
} scanner;

/* libcsv's strict mode refuses a plain 5" disk, and its lax one reads on past a
 * stray quotation mark, into the next cells. So what only a quoted cell can
 * hold is looked for in the text, properly quoted. */
static bool is_misread(const scanner *in, const char *cell) {
    if (strpbrk(cell, (char[]){in->separator, '\r', '\n', '\0'}) == NULL &&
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
    strings_add(&in->cells, cell);
    if (in->bad_line == 0 && is_misread(in, cell)) {
        in->bad_line = in->row_line;
    }
}

static void end_row(int ending, void *context) {
    (void)ending;
    scanner *const in = context;
    in->take(in->cells, in->row_line, in->context);
    in->cells = (string_list){0};
    in->row_start = in->next_line;
    in->row_line = in->line + 1;
}

static int is_never_space(unsigned char c) {
    (void)c;
    return false;
}

static void *resize(void *block, size_t size) {
    return must_realloc(block, size, 1);
}

size_t scan_rows(const char *contents, char separator, bool trims, row_fn take,
                 void *context) {
    scanner in = {separator, take, context, .row_start = contents,
                  .row_line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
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

static bool starts_formula(const char *string) {
    const char first = string[strspn(string, " \t\n")];
    return first != '\0' && strchr(FORMULA_STARTS, first) != NULL;
}

static void add_guarded(text *to, const char *string) {
    /* A lone dash or a negative number must reach the platform as it is. */
    const bool is_number =
        string[0] == '-' && string[1 + strspn(string + 1, "0123456789.,")] == 0;
    text_add(to, !is_number && starts_formula(string) ? "'" : "");
    for (; *string != '\0'; string++) {
        text_add_bytes(to, string, 1);
        /* In some countries a spreadsheet starts a new cell here regardless. */
        text_add(to, *string == ';' && starts_formula(string + 1) ? "'" : "");
    }
}

void put_cell(FILE *to, const char *string, char separator) {
    /* libcsv quotes whatever it is given. */
    if (strpbrk(string, "\"\r\n\t;") != NULL ||
        strchr(string, separator) != NULL) {
        csv_fwrite(to, string, strlen(string));
    } else {
        fputs(string, to);
    }
}

void put_field(FILE *to, const char *string) {
    text field = {0};
    add_guarded(&field, string);
    put_cell(to, text_string(&field), ',');
    text_free(&field);
}

void put_next(FILE *to, const char *string) {
    fputc(',', to);
    put_field(to, string);
}

void put_points(FILE *to, bool is_known, points amount) {
    fprintf(to, ",%s", is_known ? points_numeral(amount).chars : "");
}
