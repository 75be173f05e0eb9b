#include "grader/sheets/csv_text.h"

#include <csv.h>
#include <string.h>

#define FORMULA_STARTS "=+-@"

typedef struct {
    struct csv_parser parser;
    text cell;
    string_list cells;
    size_t line, row_line;
    bool is_in_cell;
    row_fn take;
    void *context;
} scanner;

static void add_to_cell(void *bytes, size_t length, void *context) {
    scanner *const in = context;
    text_add_bytes(&in->cell, bytes, length);
}

static void end_cell(void *bytes, size_t length, void *context) {
    scanner *const in = context;
    add_to_cell(bytes, length, in);
    strings_add(&in->cells, text_string(&in->cell));
    text_free(&in->cell);
    in->is_in_cell = false;
}

static void end_row(int ending, void *context) {
    (void)ending;
    scanner *const in = context;
    in->take(in->cells, in->row_line, in->context);
    in->cells = (string_list){0};
    in->row_line = in->line;
    in->is_in_cell = false;
}

/* Tells libcsv to trim nothing, so that a copy has the cells as they were. */
static int is_never_space(unsigned char c) {
    (void)c;
    return false;
}

static void *resize(void *block, size_t size) {
    return must_realloc(block, size, 1);
}

/* Returns where the cell really starts. Only a quoted cell is read strictly: in
 * any other, a quotation mark is just a character. */
static const char *start_cell(scanner *in, const char *at) {
    const char *const first = at + strspn(at, " ");
    const bool is_quoted = *first == '"';
    csv_set_opts(&in->parser,
                 CSV_REPALL_NL |
                     (is_quoted ? CSV_STRICT | CSV_STRICT_FINI : 0));
    in->is_in_cell = true;
    return is_quoted ? first : at;
}

static void feed(scanner *in, const char *byte) {
    csv_parse(&in->parser, byte, 1, end_cell, end_row, in);
    if (csv_error(&in->parser) == CSV_EPARSE) {
        /* As in: "Bud" Smith. Keep the quoted part, and go on unquoted. */
        csv_fini(&in->parser, add_to_cell, NULL, in);
        csv_set_opts(&in->parser, CSV_REPALL_NL);
        csv_parse(&in->parser, byte, 1, end_cell, end_row, in);
    }
}

bool scan_rows(const char *contents, char separator, row_fn take,
               void *context) {
    scanner in = {.line = 1, .row_line = 1, .take = take, .context = context};
    csv_init(&in.parser, 0);
    csv_set_delim(&in.parser, (unsigned char)separator);
    csv_set_space_func(&in.parser, is_never_space);
    csv_set_realloc_func(&in.parser, resize);
    /* A byte at a time, because libcsv counts no lines. */
    for (const char *at = contents; *at != '\0'; at++) {
        at = in.is_in_cell ? at : start_cell(&in, at);
        in.line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        feed(&in, at);
    }
    const bool is_closed = csv_fini(&in.parser, end_cell, end_row, &in) == 0;
    if (!is_closed) {
        csv_set_opts(&in.parser, 0);
        csv_fini(&in.parser, end_cell, end_row, &in);
    }
    csv_free(&in.parser);
    return is_closed;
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
