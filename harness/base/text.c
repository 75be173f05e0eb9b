#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

void *must_realloc(void *block, size_t count, size_t size) {
    void *resized = NULL;
    if (size > 0 && count < SIZE_MAX / size) {
        resized = realloc(block, count == 0 ? size : count * size);
    }
    if (resized == NULL) {
        fputs("This machine has run out of memory.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return resized;
}

void *must_calloc(size_t count, size_t size) {
    return memset(must_realloc(NULL, count, size), 0, count * size);
}

/* Lengthens the text by `length` bytes, and returns where they go. */
static char *extend(text *to, size_t length) {
    if (to->chars == NULL || to->length + length >= to->capacity) {
        to->capacity = 2 * (to->length + length) + 32;
        to->chars = must_realloc(to->chars, to->capacity, 1);
    }
    to->length += length;
    to->chars[to->length] = '\0';
    return to->chars + to->length - length;
}

const char *text_string(const text *from) {
    return from->chars == NULL ? "" : from->chars;
}

void text_add(text *to, const char *string) {
    text_add_bytes(to, string, strlen(string));
}

void text_add_bytes(text *to, const void *bytes, size_t length) {
    if (length > 0) {
        memcpy(extend(to, length), bytes, length);
    }
}

void text_vaddf(text *to, const char *format, va_list arguments) {
    char short_result[256];
    va_list copy;
    va_copy(copy, arguments);
    const int measured =
        vsnprintf(short_result, sizeof short_result, format, copy);
    va_end(copy);
    const size_t length = measured < 0 ? 0 : (size_t)measured;
    if (length < sizeof short_result) {
        memcpy(extend(to, length), short_result, length);
    } else {
        vsnprintf(extend(to, length), length + 1, format, arguments);
    }
}

void text_addf(text *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(to, format, arguments);
    va_end(arguments);
}

text text_of(const char *format, ...) {
    text made = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&made, format, arguments);
    va_end(arguments);
    return made;
}

void text_add_item(text *to, const char *separator, const char *item) {
    text_add(to, to->length > 0 && item[0] != '\0' ? separator : "");
    text_add(to, item);
}

bool fail_with(text *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(error, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_to(text *error, const char *action, const char *name) {
    return fail_with(error, "Cannot %s %s: %s.", action, name, strerror(errno));
}

short_string string_of(const char *format, ...) {
    static const char ellipsis[] = " ...";
    short_string made;
    va_list arguments;
    va_start(arguments, format);
    const int length =
        vsnprintf(made.chars, sizeof made.chars, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof made.chars) {
        copy_string(made.chars, sizeof made.chars - strlen(ellipsis),
                    made.chars);
        memcpy(strchr(made.chars, '\0'), ellipsis, sizeof ellipsis);
    }
    return made;
}

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The length of the printable character at `bytes`, or 0 if there is none. */
static size_t printable_length(const char *bytes, size_t available) {
    const unsigned char lead = (unsigned char)bytes[0];
    if (lead < 0x80) {
        return (lead >= ' ' && lead != 0x7f) || lead == '\n' || lead == '\t';
    }
    const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || length > available) {
        return 0;
    }
    uint32_t code = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i])) {
            return 0;
        }
        code = code << 6 | ((unsigned char)bytes[i] & 0x3fU);
    }
    /* Below these lie overlong forms, and the C1 control characters. */
    static const uint32_t smallest[] = {0, 0, 0xa0, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    const bool turns_text = (code >= 0x202a && code <= 0x202e) ||
                            (code >= 0x2066 && code <= 0x2069);
    const bool is_character = code <= 0x10ffff && (code | 1) != 0xffff;
    return code >= smallest[length] && is_character && !is_surrogate &&
                   !turns_text
               ? length
               : 0;
}

void text_add_printable(text *to, const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        const size_t size = printable_length(bytes + at, length - at);
        if (size > 0) {
            text_add_bytes(to, bytes + at, size);
        } else if (bytes[at] != '\r') {
            text_add(to, "?");
        }
        at += size > 0 ? size : 1;
    }
}

bool texts_match(const text *a, const text *b) {
    return a->length == b->length &&
           memcmp(text_string(a), text_string(b), a->length) == 0;
}

void text_free(text *owned) {
    free(owned->chars);
    *owned = (text){0};
}

/* Moves `item` into the list, and leaves it empty. */
static void strings_take(string_list *to, text *item) {
    extend(item, 0);
    to->items = must_realloc(to->items, to->length + 2, sizeof *to->items);
    to->items[to->length++] = item->chars;
    to->items[to->length] = NULL;
    *item = (text){0};
}

void strings_add(string_list *to, const char *string) {
    strings_addf(to, "%s", string);
}

void strings_addf(string_list *to, const char *format, ...) {
    text item = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&item, format, arguments);
    va_end(arguments);
    strings_take(to, &item);
}

void strings_add_all(string_list *to, const string_list *from) {
    for (size_t i = 0; i < from->length; i++) {
        strings_add(to, from->items[i]);
    }
}

void strings_add_words(string_list *to, const char *words) {
    while (*words != '\0') {
        if (isspace((unsigned char)*words)) {
            words++;
            continue;
        }
        text word = {0};
        for (; *words != '\0' && !isspace((unsigned char)*words); words++) {
            words += words[0] == '\\' && words[1] != '\0';
            text_add_bytes(&word, words, 1);
        }
        strings_take(to, &word);
    }
}

void strings_add_lines(string_list *to, const char *lines) {
    while (*lines != '\0') {
        const size_t length = strcspn(lines, "\n");
        const bool has_return = length > 0 && lines[length - 1] == '\r';
        text line = {0};
        text_add_bytes(&line, lines, length - has_return);
        strings_take(to, &line);
        lines += length + (lines[length] == '\n');
    }
}

string_list split_words(const char *words) {
    string_list list = {0};
    strings_add_words(&list, words);
    return list;
}

string_list split_lines(const char *lines) {
    string_list list = {0};
    strings_add_lines(&list, lines);
    return list;
}

bool strings_contain(const string_list *list, const char *string) {
    for (size_t i = 0; i < list->length; i++) {
        if (strcmp(list->items[i], string) == 0) {
            return true;
        }
    }
    return false;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(string_list *list) {
    if (list->length > 0) {
        qsort(list->items, list->length, sizeof *list->items, compare_strings);
    }
}

void strings_free(string_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        free(owned->items[i]);
    }
    free(owned->items);
    *owned = (string_list){0};
}

bool starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix) {
    const size_t length = strlen(string);
    const size_t tail = strlen(suffix);
    return length >= tail && strcmp(string + length - tail, suffix) == 0;
}

bool has_part(const char *string, const char *part) {
    return strstr(string, part) != NULL;
}

bool is_same_word(const char *string, const char *word) {
    return strcasecmp(string, word) == 0;
}

bool holds_for_any(bool (*test)(const char *, const char *), const char *string,
                   const char *const *words) {
    while (*words != NULL && !test(string, *words)) {
        words++;
    }
    return *words != NULL;
}

char *trim(char *string) {
    for (char *at = string; (at = strstr(at, NO_BREAK_SPACE)) != NULL;) {
        memmove(at, at + 1, strlen(at));
        *at = ' ';
    }
    while (isspace((unsigned char)*string)) {
        string++;
    }
    for (char *end = strchr(string, '\0');
         end > string && isspace((unsigned char)end[-1]);) {
        *--end = '\0';
    }
    return string;
}

void copy_string(char *to, size_t size, const char *from) {
    size_t length = strnlen(from, size - 1);
    while (length > 0 && is_continuation(from[length])) {
        length--;
    }
    memmove(to, from, length);
    to[length] = '\0';
}
