/* How two lists or two strings differ. */
#include "explain/tables.h"

#include <string.h>

/* Empties each item that has a twin in the other list, and that twin. */
static void cancel_twins(string_list *first, string_list *second) {
    for (size_t i = 0; i < first->length; i++) {
        for (size_t k = 0; k < second->length && first->items[i][0] != '\0';
             k++) {
            if (strcmp(first->items[i], second->items[k]) == 0) {
                first->items[i][0] = second->items[k][0] = '\0';
            }
        }
    }
}

static void add_rest(text *to, const char *label, const string_list *items) {
    enum { MOST_SHOWN = 3 };
    size_t count = 0;
    for (size_t i = 0; i < items->length; i++) {
        if (items->items[i][0] != '\0' && ++count <= MOST_SHOWN) {
            text_addf(to, "%s%s %s", count == 1 && to->length > 0 ? " " : "",
                      count == 1 ? label : ",", items->items[i]);
        }
    }
    if (count > MOST_SHOWN) {
        text_addf(to, " and %zu more", count - MOST_SHOWN);
    }
    text_add(to, count > 0 ? "." : "");
}

/* How many characters the byte at `at` is written with: O, \n or \x01. */
static int written_length(const char *at) {
    return starts_with(at, "\\x") ? 4 : at[0] == '\\' ? 2 : 1;
}

/* For two whole strings in quotes, which stand for the same number of bytes. */
static void add_first_wrong_byte(text *to, const char *expected,
                                 const char *got) {
    size_t index = 0;
    for (size_t at = 1; at + 1 < strlen(expected) && at + 1 < strlen(got);
         index++) {
        const int wanted = written_length(expected + at);
        if (strncmp(expected + at, got + at, (size_t)wanted) != 0) {
            text_addf(to,
                      "The first wrong byte is at index %zu: '%.*s' in place "
                      "of '%.*s'.",
                      index, written_length(got + at), got + at, wanted,
                      expected + at);
            return;
        }
        at += (size_t)wanted;
    }
}

static bool is_quoted(const char *words) {
    return words[0] == '"' && ends_with(words, "\"");
}

void add_difference(text *to, const finding *found) {
    if (is_quoted(found->expected) && is_quoted(found->got)) {
        add_first_wrong_byte(to, found->expected, found->got);
        return;
    }
    string_list expected = split_lines(found->expected_items);
    string_list got = split_lines(found->got_items);
    /* Short lists are taken in at a glance. */
    enum { GLANCE = 4, EMPTY_LINES = 2 };
    if (expected.length > 0 && got.length > 0 &&
        expected.length + got.length > GLANCE + EMPTY_LINES) {
        cancel_twins(&expected, &got);
        add_rest(to, "It lacks", &expected);
        add_rest(to, "It has an extra", &got);
    }
    strings_free(&expected);
    strings_free(&got);
}
