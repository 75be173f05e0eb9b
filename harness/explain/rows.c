#include "explain/rows.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *source;
} tables[TABLE_COUNT] = {
    [TABLE_FAULTS] = {"faults", "harness/explain/faults.txt"},
    [TABLE_COMPILER] = {"compiler", "harness/explain/compiler"}};

row_entry entry_at(const table_row *row, size_t index) {
    const char *const whole =
        index < row->entries.length ? row->entries.items[index] : "";
    const char *const colon = strchr(whole, ':');
    row_entry entry = {.rest = "", .whole = whole};
    if (colon != NULL) {
        sscanf(whole, "%15[^: ] %63[^: ]", entry.verb, entry.name);
        entry.rest = colon + 1 + strspn(colon + 1, " \t");
    }
    return entry;
}

bool has_verb(const row_entry *entry, const char *verb) {
    return strcmp(entry->verb, verb) == 0;
}

bool reject_row(const table_row *row, const char *why, const char *entry) {
    static string_list told;
    const short_string words = string_of("%s:%u: this row has %s: %s",
                                         row->file, row->line, why, entry);
    if (!strings_contain(&told, words.chars)) {
        strings_add(&told, words.chars);
        fprintf(stderr, "%s\n", words.chars);
    }
    return false;
}

/* The index of the row's advice, or else the number of its entries. */
static size_t advice_index(const table_row *row) {
    size_t i = 0;
    while (i < row->entries.length &&
           !FOR_ANY(starts_with, row->entries.items[i], "say ", "say:")) {
        i++;
    }
    return i;
}

/* Reads up to the next blank line. */
static void read_row(table_row *row, const string_list *lines, size_t *next) {
    text entry = {0};
    for (bool is_over = false; !is_over; ++*next) {
        char none[] = "";
        char *const line = *next < lines->length ? lines->items[*next] : none;
        const bool is_indented = strspn(line, " \t") > 0;
        const bool is_comment = line[0] == '#';
        const char *const words = trim(line);
        is_over = *words == '\0' || (line[0] == '[' && entry.length == 0);
        if (*words != '\0' && !is_comment && !is_indented && entry.length > 0) {
            strings_add(&row->entries, entry.chars);
            text_free(&entry);
        }
        if (*words != '\0' && !is_comment) {
            text_addf(&entry, "%s%s", entry.length > 0 ? " " : "", words);
            row->line = row->line > 0 ? row->line : (unsigned)*next + 1;
        }
    }
    if (entry.length > 0) {
        strings_add(&row->entries, entry.chars);
    }
    text_free(&entry);
    const row_entry advice = entry_at(row, advice_index(row));
    if (has_verb(&advice, "say")) {
        SET_STRING(row->id,
                   advice.name[0] != '\0'
                       ? advice.name
                       : STRING("%s:%u", base_name(row->file), row->line));
    }
}

static void insert_row(row_list *rows, size_t at, table_row row) {
    rows->items = must_realloc(rows->items, rows->length + 1, sizeof row);
    memmove(&rows->items[at + 1], &rows->items[at],
            (rows->length - at) * sizeof row);
    rows->items[at] = row;
    rows->length++;
}

static void read_rows(const char *file, row_list *rows) {
    string_list lines = {0};
    if (!file_read_lines(file, &lines)) {
        perror(file);
    }
    for (size_t next = 0; next < lines.length;) {
        table_row row = {0};
        SET_STRING(row.file, file);
        read_row(&row, &lines, &next);
        if (row.entries.length > 0) {
            insert_row(rows, rows->length, row);
        }
    }
    strings_free(&lines);
}

/* Of the row with that id; for "", of the first that gives advice. The number
 * of rows if there is none. */
static size_t row_index(const row_list *rows, const char *id) {
    size_t i = 0;
    while (i < rows->length &&
           (*id == '\0' ? rows->items[i].id[0] == '\0'
                        : strcmp(rows->items[i].id, id) != 0)) {
        i++;
    }
    return i;
}

static void leave_out(row_list *rows, const table_row *row, const char *why) {
    reject_row(row, why, row->entries.items[0]);
    rows->left_out++;
}

/* Returns whether the part is for `table`, and then sets where its rows go. */
static bool follow_heading(row_list *rows, advice_table table,
                           const table_row *heading, size_t *at) {
    const char *const words = heading->entries.items[0];
    char name[16] = "";
    char id[sizeof heading->id] = "";
    sscanf(words, "[%15[a-z] before %63[^] ]", name, id);
    const bool is_whole =
        strcmp(words, STRING("[%s%s%s]", name, *id != '\0' ? " before " : "",
                             id)) == 0;
    if (!is_whole || (strcmp(name, tables[TABLE_FAULTS].name) != 0 &&
                      strcmp(name, tables[TABLE_COMPILER].name) != 0)) {
        leave_out(rows, heading, "a heading that is not known");
        return false;
    }
    if (strcmp(name, tables[table].name) != 0) {
        return false;
    }
    *at = row_index(rows, id);
    if (*at == rows->length) {
        leave_out(rows, heading, "an id that no row has");
        *at = row_index(rows, "");
    }
    return true;
}

static void reword(row_list *rows, table_row *rewording) {
    const size_t index = row_index(rows, rewording->id);
    if (index == rows->length) {
        leave_out(rows, rewording, "no condition, and an id that no row has");
        return;
    }
    table_row *const row = &rows->items[index];
    char **const advice = &row->entries.items[advice_index(row)];
    char *const old = *advice;
    *advice = rewording->entries.items[0];
    rewording->entries.items[0] = old;
}

static void merge_file(row_list *rows, advice_table table, const char *file) {
    row_list added = {0};
    if (file_exists(file)) {
        read_rows(file, &added);
    }
    bool is_wanted = table == TABLE_FAULTS;
    size_t at = row_index(rows, "");
    for (size_t i = 0; i < added.length; i++) {
        table_row *const row = &added.items[i];
        if (row->entries.items[0][0] == '[') {
            is_wanted = follow_heading(rows, table, row, &at);
        } else if (is_wanted && advice_index(row) == 0) {
            reword(rows, row);
        } else if (is_wanted) {
            insert_row(rows, at++, *row);
            row->entries = (string_list){0};
        }
    }
    rows_free(&added);
}

row_list rows_read(advice_table table, const char *folder, const char *step) {
    row_list rows = {0};
    string_list files = {0};
    if (!folder_list(tables[table].source, ".txt", &files)) {
        strings_add(&files, tables[table].source);
    }
    for (size_t i = 0; i < files.length; i++) {
        read_rows(files.items[i], &rows);
    }
    strings_free(&files);
    merge_file(&rows, table, PATH("%s/course.advice", folder));
    if (*step != '\0') {
        merge_file(&rows, table, PATH("%s/%s.advice", folder, step));
    }
    return rows;
}

void rows_free(row_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        strings_free(&owned->items[i].entries);
    }
    free(owned->items);
}
