#include "grader/intake/recode.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool add_converted(text *to, const char *bytes, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    text input = {0};
    text_add(&input, bytes);
    char *in = input.chars;
    size_t left = input.length;
    size_t room = 3 * left;
    char *const output = must_realloc(NULL, room, 1);
    char *out = output;
    const bool ok = iconv(converter, &in, &left, &out, &room) != (size_t)-1;
    text_add_bytes(to, output, ok ? (size_t)(out - output) : 0);
    free(output);
    text_free(&input);
    iconv_close(converter);
    return ok;
}

void add_as_utf8(text *to, const char *bytes, const char *legacy) {
    if (!add_converted(to, bytes, "UTF-8") &&
        !add_converted(to, bytes, legacy)) {
        text_add_printable(to, bytes, strlen(bytes));
    }
}
