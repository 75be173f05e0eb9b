#include "life/patterns/reader.h"

#include <stdlib.h>
#include <string.h>

bool reader_fail_too_many(reader *from) {
    return reader_fail(from, "more live cells than the limit of %d million",
                       PATTERN_MAX_CELLS / 1000000);
}

bool reader_fail_too_far(reader *from) {
    return reader_fail(from, "the pattern reaches past the limit for "
                             "coordinates, which is 4 * 10^18 either way");
}

bool reader_fail_memory(reader *from) {
    return pattern_fail(from->error, 0, "out of memory while loading it");
}

bool reader_check_count(reader *from, uint64_t count, const char *things) {
    enum { FREE_COUNT = 2000000 };
    return count < FREE_COUNT + bytes_consumed(from->in.bytes) ||
           reader_fail(from,
                       "more %s than the limit for gzip; if you trust it, "
                       "gunzip it first",
                       things);
}

bool reader_fail_unexpected(reader *from, int c, const char *expected) {
    if (c == EOF || c == '\n') {
        return reader_fail(from, "the line ends where there should be %s",
                           expected);
    }
    if (c < ' ' || c > '~') {
        return reader_fail(from,
                           "found the byte 0x%02x where there should be %s",
                           (unsigned)c, expected);
    }
    return reader_fail(from, "found '%c' where there should be %s", c,
                       expected);
}

bool reader_number(reader *from, const char *expected, int64_t *number) {
    pattern_input *const in = &from->in;
    const int sign = input_skip_blanks(in);
    if (sign == '-' || sign == '+') {
        input_advance(in);
    }
    int c = input_peek(in);
    const bool has_digits = is_digit(c);
    int64_t size = 0;
    for (; is_digit(c); c = input_peek(in)) {
        size = with_digit(size, c);
        input_advance(in);
    }
    *number = sign == '-' ? -size : size;
    return (has_digits && (is_blank(c) || c == '\n' || c == EOF)) ||
           reader_fail_unexpected(from, c, expected);
}

bool reader_end_line(reader *from) {
    const int c = input_skip_blanks(&from->in);
    return c == '\n' || c == EOF ||
           reader_fail_unexpected(from, c, "the end of the line");
}

void reader_comment(reader *from, char line[INPUT_LINE_SIZE]) {
    /* After a failure, the input soon ends. */
    reader_check_count(from, from->comments++, "comments");
    input_take_line(&from->in, line);
    input_skip_line(&from->in);
}

const char *after_tag(const char *line, const char *tag) {
    /* strncasecmp would be at the mercy of the locale: Turkish has two i's. */
    for (; *tag != '\0'; line++, tag++) {
        const bool is_capital = *line >= 'A' && *line <= 'Z';
        if ((is_capital ? *line - 'A' + 'a' : *line) != *tag) {
            return NULL;
        }
    }
    while (*line == ' ') {
        line++;
    }
    return line;
}

const char *parse_position(const char *words, posn *position) {
    char *after_x = NULL;
    char *after_y = NULL;
    const int64_t x = strtoll(words, &after_x, 10);
    const char *const second = after_x + strspn(after_x, " ,");
    const int64_t y = strtoll(second, &after_y, 10);
    if (after_x == words || second == after_x || after_y == second) {
        return NULL;
    }
    *position = (posn){x, y};
    return after_y;
}
