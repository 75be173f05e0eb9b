#include "explain/rows.h"

#include "base/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads up to the next blank line. */
static void read_row(table_row *row, const string_list *lines, size_t *next) {
    text entry = {0};
    for (bool is_over = false; !is_over; ++*next) {
        char none[] = "";
        char *const line = *next < lines->length ? lines->items[*next] : none;
        const bool is_indented = strspn(line, " \t") > 0;
        const bool is_comment = line[0] == '#';
        const char *const words = trim(line);
        is_over = *words == '\0';
        if (entry.length > 0 && (is_over || !is_indented)) {
            strings_add(&row->entries, entry.chars);
            text_free(&entry);
        }
        if (!is_over && !is_comment) {
            text_addf(&entry, "%s%s", entry.length > 0 ? " " : "", words);
            row->line = row->line > 0 ? row->line : (unsigned)*next + 1;
        }
    }
}

/* Returns how many lines the file has. */
static unsigned read_rows(const char *file, unsigned lines_before,
                          row_list *rows) {
    text contents = {0};
    string_list lines = {0};
    if (!file_read(file, &contents)) {
        perror(file);
    }
    make_plain(&contents);
    strings_add_lines(&lines, text_string(&contents));
    const size_t length = lines.length;
    rows->items = must_realloc(rows->items, rows->length + length / 2 + 1,
                               sizeof *rows->items);
    for (size_t next = 0; next < length;) {
        table_row row = {0};
        SET_STRING(row.file, file);
        read_row(&row, &lines, &next);
        row.table_line = lines_before + row.line;
        if (row.entries.length > 0) {
            rows->items[rows->length++] = row;
        }
    }
    strings_free(&lines);
    text_free(&contents);
    return (unsigned)length;
}

row_list rows_read(const char *table) {
    row_list rows = {0};
    string_list files = {0};
    if (!folder_list(table, ".txt", &files)) {
        strings_add(&files, table);
    }
    unsigned lines = 0;
    for (size_t i = 0; i < files.length; i++) {
        lines += read_rows(files.items[i], lines, &rows);
    }
    strings_free(&files);
    return rows;
}

void rows_free(row_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        strings_free(&owned->items[i].entries);
    }
    free(owned->items);
}
