#include "life/patterns/input.h"

#include <string.h>

void input_start(pattern_input *in, byte_source *bytes) {
    bytes_rewind(bytes);
    in->bytes = bytes;
    in->at = in->end = in->buffer;
    in->line = 1;
    in->is_started = false;
    in->after_return = in->doubles_returns = false;
}

/* Returns the new length. A character that the end of a chunk cuts in two is
 * lost, but only comments have characters so long. */
static size_t decode(pattern_input *in, size_t length) {
    text decoded = {0};
    add_decoded(&decoded, in->buffer, length, in->encoding);
    length = decoded.length;
    memcpy(in->buffer, text_string(&decoded), length);
    text_free(&decoded);
    return length;
}

/* Makes '\n' of CR, of CRLF, and of the CR CR LF that comes of converting to
 * CRLF twice. Returns the new length. */
static size_t unify_line_ends(pattern_input *in, unsigned char *chars,
                              size_t length) {
    if (!in->after_return && memchr(chars, '\r', length) == NULL) {
        return length;
    }
    in->doubles_returns |= memmem(chars, length, "\r\r\n", 3) != NULL;
    bool after_return = in->after_return;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        const unsigned char c = chars[i];
        if (!after_return ||
            (c != '\n' && !(c == '\r' && in->doubles_returns))) {
            chars[kept++] = c == '\r' ? '\n' : c;
        }
        after_return = c == '\r';
    }
    in->after_return = after_return;
    return kept;
}

bool input_refill(pattern_input *in) {
    size_t length = bytes_read(in->bytes, in->buffer, INPUT_CHUNK);
    if (!in->is_started) {
        in->encoding = wide_encoding(in->buffer, length);
    }
    if (in->encoding != NULL) {
        length = decode(in, length);
    }
    unsigned char *chars = in->buffer;
    const size_t mark = strlen(BYTE_ORDER_MARK);
    if (!in->is_started && length >= mark &&
        memcmp(chars, BYTE_ORDER_MARK, mark) == 0) {
        chars += mark;
        length -= mark;
    }
    in->is_started = true;
    /* Only the last chunk is short enough to be left with nothing. */
    length = unify_line_ends(in, chars, length);
    chars[length] = '\0';
    in->at = chars;
    in->end = chars + length;
    return length > 0;
}

void input_skip_line(pattern_input *in) {
    while (input_peek(in) != EOF && *in->at != '\n') {
        const unsigned char *const newline =
            memchr(in->at, '\n', (size_t)(in->end - in->at));
        in->at = newline == NULL ? in->end : newline;
    }
}

bool input_take_line(pattern_input *in, char line[INPUT_LINE_SIZE]) {
    size_t length = 0;
    int c = input_skip_blanks(in);
    for (; c != EOF && c != '\n' && length < INPUT_LINE_SIZE - 1;
         c = input_peek(in)) {
        line[length++] = (char)(is_blank(c) ? ' ' : c == '\0' ? 0xff : c);
        in->at++;
    }
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    line[length] = '\0';
    c = input_skip_blanks(in);
    return c == EOF || c == '\n';
}
