#include "explain/advice.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *source;
} tables[TABLE_COUNT] = {
    [TABLE_FAULTS] = {"faults", "harness/explain/faults.txt"},
    [TABLE_COMPILER] = {"compiler", "harness/explain/compiler"}};

static string_list rejections;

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

bool has_verb(row_entry entry, const char *verb) {
    return strcmp(entry.verb, verb) == 0;
}

void reject_row(const table_row *row, const char *why, const char *entry) {
    const short_string words = string_of("%s:%u: this row has %s: %s",
                                         row->file, row->line, why, entry);
    if (!strings_contain(&rejections, words.chars)) {
        strings_add(&rejections, words.chars);
        fprintf(stderr, "%s\n", words.chars);
    }
}

size_t count_rejections(void) {
    return rejections.length;
}

/* The index of the row's advice, or else the number of its entries. */
static size_t advice_index(const table_row *row) {
    size_t i = 0;
    while (i < row->entries.length && !has_verb(entry_at(row, i), "say")) {
        i++;
    }
    return i;
}

static table_row row_of(const char *file, unsigned line, const char *entries) {
    table_row row = {.line = line, .entries = split_lines(entries)};
    const row_entry advice = entry_at(&row, advice_index(&row));
    SET_STRING(row.file, file);
    SET_STRING(row.id, has_verb(advice, "say") && advice.name[0] == '\0'
                           ? STRING("%s:%u", base_name(file), line)
                           : advice.name);
    return row;
}

/* A heading is a row by itself. */
static void read_rows(const char *file, row_list *rows) {
    string_list lines = {0};
    if (!file_read_lines(file, &lines)) {
        perror(file);
    }
    strings_add(&lines, "");
    text entries = {0};
    for (unsigned i = 0, first = 0; i < lines.length; i++) {
        const unsigned char start = (unsigned char)lines.items[i][0];
        const char *const words = trim(lines.items[i]);
        first = entries.length == 0 ? i + 1 : first;
        if (start != '#') {
            text_add_item(&entries, isblank(start) ? " " : "\n", words);
        }
        if (entries.length > 0 && (*words == '\0' || entries.chars[0] == '[')) {
            APPEND(rows->items, rows->length,
                   row_of(file, first, entries.chars));
            text_free(&entries);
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

/* Where the rows under the heading go, or SIZE_MAX if they are not for `table`.
 */
static size_t follow_heading(const row_list *rows, advice_table table,
                             const table_row *heading) {
    const char *const words = heading->entries.items[0];
    char name[16] = "";
    char id[ID_SIZE] = "";
    sscanf(words, "[%15[a-z] before %63[^] ]", name, id);
    const short_string whole =
        string_of("[%s%s%s]", name, *id ? " before " : "", id);
    if (strcmp(words, whole.chars) != 0 ||
        !FOR_ANY(is_same_word, name, tables[0].name, tables[1].name)) {
        reject_row(heading, "a heading that is not known", words);
        return SIZE_MAX;
    }
    if (strcmp(name, tables[table].name) != 0) {
        return SIZE_MAX;
    }
    if (row_index(rows, id) == rows->length) {
        reject_row(heading, "an id that no row has", words);
        return row_index(rows, "");
    }
    return row_index(rows, id);
}

static void reword(row_list *rows, table_row *rewording) {
    const size_t index = row_index(rows, rewording->id);
    if (index == rows->length) {
        reject_row(rewording, "no condition, and an id that no row has",
                   rewording->entries.items[0]);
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
    size_t at = table == TABLE_FAULTS ? row_index(rows, "") : SIZE_MAX;
    for (size_t i = 0; i < added.length; i++) {
        table_row *const row = &added.items[i];
        if (row->entries.items[0][0] == '[') {
            at = follow_heading(rows, table, row);
        } else if (at != SIZE_MAX && advice_index(row) == 0) {
            reword(rows, row);
        } else if (at != SIZE_MAX) {
            APPEND(rows->items, rows->length, *row);
            memmove(&rows->items[at + 1], &rows->items[at],
                    (rows->length - 1 - at) * sizeof *row);
            rows->items[at++] = *row;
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
    merge_file(&rows, table, PATH("%s/%s.advice", folder, step));
    return rows;
}

void rows_free(row_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        strings_free(&owned->items[i].entries);
    }
    free(owned->items);
}
