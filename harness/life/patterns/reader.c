#include "life/patterns/reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool pattern_fail(pattern_error *error, uint64_t line, const char *format,
                  ...) {
    if (pattern_failed(error)) {
        return false;
    }
    const size_t start =
        line == 0 ? 0
                  : (size_t)snprintf(error->cause, sizeof error->cause,
                                     "line %" PRIu64 ": ", line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause + start, sizeof error->cause - start, format,
              arguments);
    va_end(arguments);
    /* A cause may quote the file, which must not get to drive the terminal. */
    for (char *at = error->cause; *at != '\0'; at++) {
        *at = (char)(*at < ' ' || *at > '~' ? '?' : *at);
    }
    return false;
}

void pattern_report(const char *program, const char *name,
                    const pattern_error *error) {
    fprintf(stderr, "%s: %s: %s\n", program,
            strcmp(name, "-") == 0 ? "standard input" : name, error->cause);
}

bool reader_next(reader *from) {
    const char *const line = input_line(&from->in);
    from->at = line == NULL ? "" : line;
    if (*from->at == '#' || *from->at == '!') {
        reader_check_count(from, from->comments++, "comments");
    }
    return line != NULL;
}

bool reader_fail_too_far(reader *from) {
    return reader_fail(from, "the pattern reaches past the limit for "
                             "coordinates, which is 4 * 10^18 either way");
}

bool reader_fail_unexpected(reader *from, const char *expected) {
    const unsigned char c = (unsigned char)*from->at;
    return reader_fail(from, "%s where there should be %s",
                       c == '\0'            ? "the line ends"
                       : c < ' ' || c > '~' ? STRING("found the byte 0x%02x", c)
                                            : STRING("found '%c'", c),
                       expected);
}

void reader_check_count(reader *from, uint64_t count, const char *things) {
    enum { FREE_COUNT = 2000000 };
    if (count >= FREE_COUNT + from->in.consumed) {
        reader_fail(from,
                    "more %s than the limit for gzip; if you trust it, gunzip "
                    "it first",
                    things);
    }
}

int64_t reader_number(reader *from, const char *expected) {
    char *end = NULL;
    const int64_t number = strtoll(from->at, &end, 10);
    const bool ok = end != from->at && (*end == ' ' || *end == '\0');
    from->at = end + strspn(end, " ");
    if (!ok) {
        reader_fail_unexpected(from, expected);
    }
    return number;
}

void reader_end_line(reader *from) {
    from->at += strspn(from->at, " ");
    if (*from->at != '\0') {
        reader_fail_unexpected(from, "the end of the line");
    }
}

const char *after_tag(const char *line, const char *tag) {
    const size_t length = strlen(tag);
    return strncasecmp(line, tag, length) == 0
               ? line + length + strspn(line + length, " ")
               : NULL;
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
