#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

const char *wide_encoding(const void *bytes, size_t length) {
    static const struct {
        const char *name, *mark;
        size_t length;
    } encodings[] = {{"UTF-32LE", "\xff\xfe\0\0", 4},
                     {"UTF-32BE", "\0\0\xfe\xff", 4},
                     {"UTF-16LE", "\xff\xfe", 2},
                     {"UTF-16BE", "\xfe\xff", 2}};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        if (length >= encodings[i].length &&
            memcmp(bytes, encodings[i].mark, encodings[i].length) == 0) {
            return encodings[i].name;
        }
    }
    return NULL;
}

bool add_decoded(text *to, const void *bytes, size_t length,
                 const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        text_add_printable(to, bytes, length);
        return false;
    }
    const size_t unit = starts_with(encoding, "UTF-32")   ? 4
                        : starts_with(encoding, "UTF-16") ? 2
                                                          : 1;
    text input = {0}; /* a copy, because iconv takes no const */
    text_add_bytes(&input, bytes, length);
    bool is_whole = true;
    for (char *in = input.chars; length > 0;) {
        char buffer[4096];
        char *out = buffer;
        size_t room = sizeof buffer;
        const bool is_stuck =
            iconv(converter, &in, &length, &out, &room) == (size_t)-1 &&
            errno != E2BIG;
        text_add_bytes(to, buffer, sizeof buffer - room);
        if (is_stuck) {
            const size_t skipped = length < unit ? length : unit;
            in += skipped;
            length -= skipped;
            text_add(to, "?");
            is_whole = false;
        }
    }
    text_free(&input);
    iconv_close(converter);
    return is_whole;
}

void add_as_utf8(text *to, const char *string, const char *legacy) {
    text trial = {0};
    const bool is_utf8 = add_decoded(&trial, string, strlen(string), "UTF-8");
    text_free(&trial);
    add_decoded(to, string, strlen(string), is_utf8 ? "UTF-8" : legacy);
}

void make_plain(text *contents) {
    const char *const wide = wide_encoding(contents->chars, contents->length);
    if (wide != NULL) {
        text decoded = {0};
        add_decoded(&decoded, contents->chars, contents->length, wide);
        text_free(contents);
        *contents = decoded;
    }
    char *const chars = contents->chars;
    if (chars == NULL) {
        return;
    }
    size_t length = 0;
    size_t at =
        starts_with(chars, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    for (; at < contents->length; at++) {
        if (chars[at] != '\r') {
            chars[length++] = chars[at];
        } else if (chars[at + 1] != '\n') {
            chars[length++] = '\n';
        }
    }
    chars[length] = '\0';
    contents->length = length;
}
