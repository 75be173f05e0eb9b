/* The formats that are pictures, a row to a line: plaintext and Life 1.05. */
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

void read_life105(reader *from) {
    picture rows = {0};
    while (reader_next(from)) {
        if (*from->at == '!' || *from->at == '#') {
            rule_check_comment(from);
            place_block(from, &rows);
        } else if (*from->at != '\0') {
            read_row(from, &rows);
        }
    }
}

void read_plaintext(reader *from) {
    picture rows = {0};
    while (reader_next(from)) {
        if (*from->at == '!' || *from->at == '#') {
            rule_check_comment(from);
            /* Empty lines among the opening comments are not rows. */
            rows.at.y = rows.has_rows ? rows.at.y : 0;
        } else if (*from->at == '\0') {
            rows.at.y++;
        } else {
            read_row(from, &rows);
        }
    }
}
