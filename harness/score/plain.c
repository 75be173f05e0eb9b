#include "score/plain.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

static void add_utf8(text *to, uint32_t code) {
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (int i = more; i >= 0; i--) {
        const uint32_t bits = code >> (6 * i);
        const uint8_t byte =
            (uint8_t)(i == more ? leads[more] | bits : 0x80 | (bits & 0x3f));
        text_add_bytes(to, &byte, 1);
    }
}

static void decode_utf16(text *contents) {
    const uint8_t *const bytes = (const uint8_t *)contents->chars;
    const size_t high = bytes[0] == 0xff;
    text decoded = {0};
    uint32_t first_half = 0;
    for (size_t at = 0; at + 1 < contents->length; at += 2) {
        const uint32_t unit =
            (uint32_t)bytes[at + high] << 8 | bytes[at + 1 - high];
        if ((unit & 0xfc00) == 0xd800) {
            first_half = 0x10000 + ((unit & 0x3ff) << 10);
        } else if ((unit & 0xfc00) == 0xdc00) {
            add_utf8(&decoded, first_half | (unit & 0x3ff));
        } else {
            add_utf8(&decoded, unit);
        }
    }
    text_free(contents);
    *contents = decoded;
}

void make_plain(text *contents) {
    if (starts_with(text_string(contents), "\xff\xfe") ||
        starts_with(text_string(contents), "\xfe\xff")) {
        decode_utf16(contents);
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
