#include "explain/advice.h"

#include "base/encoding.h"
#include "base/files.h"

#include <regex.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { MOST_CAPTURES = 9 };

/* One row, and what its conditions have matched so far. */
typedef struct {
    const char *table;
    unsigned first_line;
    string_list entries;
    fact_list facts;
    char captures[MOST_CAPTURES][160];
    size_t capture_count;
} advice_row;

/* NULL if the row knows of nothing by that name. */
static const char *look_up(const advice_row *row, const char *name) {
    const size_t number = name[0] == '$' ? (size_t)(name[1] - '1') : SIZE_MAX;
    if (number < row->capture_count) {
        return row->captures[number];
    }
    for (size_t i = 0; i < row->facts.length; i++) {
        if (strcmp(row->facts.items[i].name, name) == 0) {
            return row->facts.items[i].value;
        }
    }
    return NULL;
}

static void add_substituted(text *to, const char *pattern, bool is_regex,
                            const advice_row *row) {
    for (; *pattern != '\0'; pattern++) {
        const size_t length = *pattern == '{' ? strcspn(pattern, "}") : 0;
        const char *value =
            length > 1 && pattern[length] == '}'
                ? look_up(row,
                          path_of("%.*s", (int)length - 1, pattern + 1).chars)
                : NULL;
        text_add_bytes(to, pattern, value == NULL);
        pattern += value == NULL ? 0 : length;
        for (; value != NULL && *value != '\0'; value++) {
            text_add(to,
                     is_regex && strchr(".[\\()*+?{|^$", *value) ? "\\" : "");
            text_add_bytes(to, value, 1);
        }
    }
}

static bool reject(const advice_row *row, const char *why, const char *entry) {
    fprintf(stderr, "%s:%u: this row has %s: %s\n", row->table, row->first_line,
            why, entry);
    return false;
}

static void capture(advice_row *row, const char *value, regmatch_t part) {
    if (row->capture_count < MOST_CAPTURES) {
        const path words = path_of("%.*s", (int)(part.rm_eo - part.rm_so),
                                   part.rm_so < 0 ? "" : value + part.rm_so);
        SET_STRING(row->captures[row->capture_count], words.chars);
        row->capture_count++;
    }
}

static bool apply_entries(advice_row *row, size_t next, text *words);

/* Tries each match in turn, until the entries from `next` on agree with one. */
static bool apply_matches(advice_row *row, const regex_t *compiled,
                          const char *value, size_t next, text *words) {
    const size_t earlier = row->capture_count;
    regmatch_t parts[MOST_CAPTURES + 1];
    for (const char *rest = value;
         regexec(compiled, rest, COUNT_OF(parts), parts,
                 rest > value && rest[-1] != '\n' ? REG_NOTBOL : 0) == 0;
         rest += parts[0].rm_eo) {
        row->capture_count = earlier;
        for (size_t i = 1; i <= compiled->re_nsub && i < COUNT_OF(parts); i++) {
            capture(row, rest, parts[i]);
        }
        if (apply_entries(row, next, words)) {
            return true;
        }
        if (compiled->re_nsub == 0 || parts[0].rm_eo == 0) {
            break;
        }
    }
    return false;
}

/* Whether the row fits, from that entry on. If so, it has added its words. */
static bool apply_entries(advice_row *row, size_t next, text *words) {
    const char *const entry =
        next < row->entries.length ? row->entries.items[next] : NULL;
    if (entry == NULL) {
        return reject(row, "no advice", "say");
    }
    path parts = path_of("%s", entry);
    char *rest = parts.chars;
    const char *const key = strsep(&rest, ":");
    const bool is_if = starts_with(key, "if ");
    if (rest == NULL || !(is_if || starts_with(key, "unless "))) {
        if (rest != NULL && strcmp(key, "say") == 0) {
            add_substituted(words, trim(rest), false, row);
            return true;
        }
        return reject(row, "a line that is not if, unless or say", entry);
    }
    const char *const value = look_up(row, strchr(key, ' ') + 1);
    if (value == NULL) {
        return reject(row, "an unknown fact", entry);
    }
    text pattern = {0};
    regex_t compiled;
    add_substituted(&pattern, trim(rest), true, row);
    const int error =
        regcomp(&compiled, text_string(&pattern), REG_EXTENDED | REG_NEWLINE);
    text_free(&pattern);
    if (error != 0) {
        return reject(row, "a broken regular expression", entry);
    }
    const bool fits =
        is_if ? apply_matches(row, &compiled, value, next + 1, words)
              : regexec(&compiled, value, 0, NULL, 0) != 0 &&
                    apply_entries(row, next + 1, words);
    regfree(&compiled);
    return fits;
}

/* Reads up to the next blank line. */
static void read_row(advice_row *row, const string_list *lines, size_t *next) {
    text entry = {0};
    for (bool is_over = false; !is_over; ++*next) {
        path line =
            path_of("%s", *next < lines->length ? lines->items[*next] : "");
        const bool is_indented = strspn(line.chars, " \t") > 0;
        const char *const words = trim(line.chars);
        is_over = *words == '\0';
        if (entry.length > 0 && (is_over || !is_indented)) {
            strings_add(&row->entries, entry.chars);
            text_free(&entry);
        }
        if (!is_over && line.chars[0] != '#') {
            text_addf(&entry, "%s%s", entry.length > 0 ? " " : "", words);
            row->first_line =
                row->first_line > 0 ? row->first_line : (unsigned)*next + 1;
        }
    }
}

unsigned add_advice(text *to, const char *table, fact_list facts) {
    text contents = {0};
    string_list lines = {0};
    if (!file_read(table, &contents)) {
        perror(table);
    }
    make_plain(&contents);
    strings_add_lines(&lines, text_string(&contents));
    unsigned fitting = 0;
    for (size_t next = 0; fitting == 0 && next < lines.length;) {
        advice_row row = {.table = table, .facts = facts};
        read_row(&row, &lines, &next);
        if (row.entries.length > 0 && apply_entries(&row, 0, to)) {
            fitting = row.first_line;
        }
        strings_free(&row.entries);
    }
    strings_free(&lines);
    text_free(&contents);
    return fitting;
}
