/* The two formats that are pictures, a row to a line: plaintext and Life 1.05.
 */
#include "life/patterns/reader.h"

typedef struct {
    reader *from;
    posn at; /* the first cell of the next row */
    bool has_rows;
    uint64_t indent; /* of the first row */
} picture;

static bool is_live(int c) {
    return c == 'O' || c == '*' || c == 'o';
}

/* Passes the blanks at the start of a line, and returns how many there were. */
static uint64_t read_indent(pattern_input *in) {
    uint64_t indent = 0;
    for (; is_blank(input_peek(in)); input_advance(in)) {
        indent++;
    }
    return indent;
}

static bool read_row(picture *rows, uint64_t indent) {
    pattern_input *const in = &rows->from->in;
    if (rows->has_rows && indent != rows->indent) {
        return reader_fail(rows->from, "the rows are not all indented alike; "
                                       "write a dead cell as '.'");
    }
    rows->has_rows = true;
    rows->indent = indent;
    posn at = rows->at;
    int c = input_peek(in);
    while (c == '.' || is_live(c)) {
        const bool live = c != '.';
        int64_t length = 0;
        for (; live ? is_live(c) : c == '.'; c = input_peek(in)) {
            input_advance(in);
            length++;
        }
        if (live && !reader_emit(rows->from, at, (uint64_t)length)) {
            return false;
        }
        at.x += length;
    }
    rows->at.y++;
    const int last = input_skip_blanks(in);
    return last == '\n' || last == EOF ||
           reader_fail_unexpected(rows->from, c,
                                  "'.' for a dead cell, or 'O' or '*' for a "
                                  "live one");
}

/* Acts on "#P x y", which starts a block of rows there. */
static bool place_block(picture *rows, const char *comment) {
    const char *const words = after_tag(comment, "#p");
    if (words == NULL ||
        (!is_digit(*words) && *words != '-' && *words != '+')) {
        return true;
    }
    if (parse_position(words, &rows->at) == NULL) {
        return reader_fail(rows->from, "#P should be followed by x and y");
    }
    rows->has_rows = false;
    return (is_near(rows->at.x) && is_near(rows->at.y)) ||
           reader_fail_too_far(rows->from);
}

static bool read_picture(reader *from, bool has_blocks) {
    picture rows = {.from = from};
    for (;; input_advance(&from->in)) {
        const uint64_t indent = read_indent(&from->in);
        const int c = input_peek(&from->in);
        if (c == '!' || c == '#') {
            char line[INPUT_LINE_SIZE];
            rule_kind rule;
            if (!rule_check_comment(from, line, &rule) ||
                (has_blocks && !place_block(&rows, line))) {
                return false;
            }
            /* Empty lines among the opening comments are not rows. */
            rows.at.y = has_blocks || rows.has_rows ? rows.at.y : 0;
        } else if (c == '\n' || c == EOF) {
            rows.at.y += !has_blocks;
        } else if (!read_row(&rows, indent)) {
            return false;
        }
        if (input_peek(&from->in) == EOF) {
            return true;
        }
    }
}

bool read_plaintext(reader *from) {
    return read_picture(from, false);
}

bool read_life105(reader *from) {
    return read_picture(from, true);
}
