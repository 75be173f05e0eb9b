/* The formats that go a line at a time. In plaintext and Life 1.05 each line is
 * a row of a picture, and in Life 1.06 it is the "x y" of one live cell. */
#include "life/patterns/reader.h"

#include <string.h>

typedef struct {
    posn at; /* the first cell of the next row */
    bool has_rows;
    size_t indent; /* of the rows so far */
} picture;

static void read_row(reader *from, picture *rows) {
    if (rows->has_rows && from->in.indent != rows->indent) {
        reader_fail(from, "the rows are not all indented alike; write a dead "
                          "cell as '.'");
    }
    rows->has_rows = true;
    rows->indent = from->in.indent;
    const char *const row = from->at;
    size_t x = strspn(row, ".");
    for (size_t length; (length = strspn(row + x, "Oo*")) > 0;) {
        reader_emit(from, posn_shift(rows->at, (posn){(int64_t)x, 0}), length);
        x += length + strspn(row + x + length, ".");
    }
    rows->at.y++;
    from->at += x;
    if (*from->at != '\0') {
        reader_fail_unexpected(
            from, "'.' for a dead cell, or 'O' or '*' for a live one");
    }
}

/* Acts on "#P x y", which starts a block of rows there. */
static void place_block(reader *from, picture *rows) {
    const char *const words = after_tag(from->at, "#p");
    if (words == NULL || strspn(words, DIGITS "-+") == 0) {
        return;
    }
    rows->has_rows = false;
    if (parse_position(words, &rows->at) == NULL) {
        reader_fail(from, "#P should be followed by x and y");
    } else if (!is_near(rows->at)) {
        reader_fail_too_far(from);
    }
}

void read_rows(reader *from) {
    picture rows = {0};
    while (reader_next(from)) {
        if (*from->at == '\0') {
            rows.at.y += !from->has_blocks; /* Plaintext has empty rows. */
        } else if (*from->at != '!' && *from->at != '#') {
            read_row(from, &rows);
        } else {
            rule_check_comment(from);
            if (from->has_blocks) {
                place_block(from, &rows);
            } else if (!rows.has_rows) {
                rows.at.y = 0; /* It has none among its opening comments. */
            }
        }
    }
}

void read_life106(reader *from) {
    while (reader_next(from)) {
        if (*from->at == '#') {
            rule_check_comment(from);
        } else if (*from->at != '\0') {
            const int64_t x = reader_number(from, "a whole number, x");
            const int64_t y = reader_number(from, "a second whole number, y");
            reader_end_line(from);
            reader_emit(from, (posn){x, y}, 1);
        }
    }
}
