#include "patterns/input.h"

#include <string.h>

void input_start(input *in, byte_source *bytes) {
    bytes_rewind(bytes);
    in->bytes = bytes;
    in->at = in->end = in->buffer;
    in->line = 1;
    in->unit = 0;
    in->after_return = in->doubles_returns = false;
}

/* Tells UTF-8, -16 and -32 apart by their mark or, without one, by the zeros
 * around the first character. Returns the length of the mark. */
static size_t detect_encoding(input *in, size_t length) {
    static const struct {
        const char *start; /* '?' is any byte but 0 */
        unsigned char length, unit;
        bool big_endian, is_mark;
    } encodings[] = {
        {"\xef\xbb\xbf", 3, 1, false, true},
        {"\xff\xfe\0\0", 4, 4, false, true},
        {"\0\0\xfe\xff", 4, 4, true, true},
        {"\xff\xfe", 2, 2, false, true},
        {"\xfe\xff", 2, 2, true, true},
        {"?\0?\0", 4, 2, false, false},
        {"\0?\0?", 4, 2, true, false},
    };
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        bool matches = length >= encodings[i].length;
        for (size_t at = 0; matches && at < encodings[i].length; at++) {
            const unsigned char wanted = (unsigned char)encodings[i].start[at];
            matches =
                wanted == '?' ? in->buffer[at] != 0 : in->buffer[at] == wanted;
        }
        if (matches) {
            in->unit = encodings[i].unit;
            in->big_endian = encodings[i].big_endian;
            return encodings[i].is_mark ? encodings[i].length : 0;
        }
    }
    in->unit = 1;
    return 0;
}

/* Makes one byte of each wide character, and returns the new length. Only
 * comments have characters that do not fit, so those need not survive. */
static size_t narrow(const input *in, unsigned char *chars, size_t length) {
    for (size_t i = 0; i < length / in->unit; i++) {
        uint32_t code = 0;
        for (size_t byte = 0; byte < in->unit; byte++) {
            const size_t place = in->big_endian ? byte : in->unit - 1 - byte;
            code = code << 8 | chars[i * in->unit + place];
        }
        chars[i] = code > 0xff ? 0xff : (unsigned char)code;
    }
    return length / in->unit;
}

/* Makes '\n' of CR, of CRLF, and of the CR CR LF that comes of converting to
 * CRLF twice. Returns the new length. */
static size_t mend_line_ends(input *in, unsigned char *chars, size_t length) {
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

bool input_refill(input *in) {
    size_t length = bytes_read(in->bytes, in->buffer, INPUT_CHUNK);
    const size_t mark = in->unit == 0 ? detect_encoding(in, length) : 0;
    unsigned char *const chars = in->buffer + mark;
    length -= mark;
    if (in->unit > 1) {
        length = narrow(in, chars, length);
    }
    /* Only the last chunk is short enough to be left with nothing. */
    length = mend_line_ends(in, chars, length);
    chars[length] = '\0';
    in->at = chars;
    in->end = chars + length;
    return length > 0;
}

void input_skip_line(input *in) {
    while (input_peek(in) != EOF && *in->at != '\n') {
        const unsigned char *const newline =
            memchr(in->at, '\n', (size_t)(in->end - in->at));
        in->at = newline == NULL ? in->end : newline;
    }
}

bool input_take_line(input *in, char line[INPUT_LINE_SIZE]) {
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
