#include "explain/advice.h"

#include "base/encoding.h"
#include "base/files.h"

#include <regex.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { MOST_CAPTURES = 9 };

/* One row, as far as it has been read. */
typedef struct {
    fact_list facts;
    char captures[MOST_CAPTURES][160];
    size_t capture_count;
    unsigned first_line;
    bool is_out; /* a condition has failed */
    text words;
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

/* Returns what is wrong with the condition, or NULL. */
static const char *apply_condition(advice_row *row, bool is_wanted,
                                   const char *name, const char *pattern) {
    const char *const value = look_up(row, name);
    if (value == NULL) {
        return "there is no such fact";
    }
    text filled = {0};
    regex_t compiled;
    add_substituted(&filled, pattern, true, row);
    const int error =
        regcomp(&compiled, text_string(&filled), REG_EXTENDED | REG_NEWLINE);
    text_free(&filled);
    if (error != 0) {
        return "that is not a regular expression";
    }
    regmatch_t parts[MOST_CAPTURES + 1];
    const bool fits = regexec(&compiled, value, COUNT_OF(parts), parts, 0) == 0;
    for (size_t i = 1;
         fits && i <= compiled.re_nsub && row->capture_count < MOST_CAPTURES;
         i++) {
        const path part =
            path_of("%.*s", (int)(parts[i].rm_eo - parts[i].rm_so),
                    parts[i].rm_so < 0 ? "" : value + parts[i].rm_so);
        SET_STRING(row->captures[row->capture_count], part.chars);
        row->capture_count++;
    }
    regfree(&compiled);
    row->is_out = fits != is_wanted;
    return NULL;
}

/* Returns what is wrong with the entry, or NULL. */
static const char *apply_entry(advice_row *row, char *entry) {
    const char *const key = strsep(&entry, ":");
    const char *const blank = strchr(key, ' ');
    if (entry != NULL && strcmp(key, "say") == 0) {
        add_substituted(&row->words, trim(entry), false, row);
    } else if (entry != NULL &&
               (starts_with(key, "if ") || starts_with(key, "unless "))) {
        return apply_condition(row, key[0] == 'i', blank + 1, trim(entry));
    } else if (strcmp(key, "sample") != 0) {
        return "a line starts with if, unless, say or sample, and has a colon";
    }
    return NULL;
}

/* The entry at line `*next`, with the lines that continue it. */
static text take_entry(const string_list *lines, size_t *next) {
    text entry = {0};
    text_add(&entry, trim(lines->items[(*next)++]));
    for (; *next < lines->length && entry.length > 0 &&
           strspn(lines->items[*next], " \t") > 0 &&
           *trim(lines->items[*next]) != '\0';
         ++*next) {
        text_addf(&entry, " %s", trim(lines->items[*next]));
    }
    return entry;
}

/* Reads up to the next blank line. */
static void apply_row(advice_row *row, const char *table,
                      const string_list *lines, size_t *next) {
    for (bool is_over = false; !is_over && *next < lines->length;) {
        const unsigned line = (unsigned)*next + 1;
        text entry = take_entry(lines, next);
        is_over = entry.length == 0;
        if (!is_over && !row->is_out && entry.chars[0] != '#') {
            const char *const fault = apply_entry(row, entry.chars);
            row->first_line = row->first_line > 0 ? row->first_line : line;
            if (fault != NULL) {
                fprintf(stderr, "%s:%u: %s.\n", table, line, fault);
                row->is_out = true;
            }
        }
        text_free(&entry);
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
        advice_row row = {.facts = facts};
        apply_row(&row, table, &lines, &next);
        if (!row.is_out && row.words.length > 0) {
            text_add(to, row.words.chars);
            fitting = row.first_line;
        }
        text_free(&row.words);
    }
    strings_free(&lines);
    text_free(&contents);
    return fitting;
}
