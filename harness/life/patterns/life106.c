/* Life 1.06: a line "x y" for each live cell. */
#include "life/patterns/reader.h"

static bool read_cell(reader *from) {
    posn cell;
    return reader_number(from, "a whole number, x", &cell.x) &&
           reader_number(from, "a second whole number, y", &cell.y) &&
           reader_end_line(from) && reader_emit(from, cell, 1);
}

bool read_life106(reader *from) {
    bool ok = true;
    for (int c; ok && (c = input_skip_blanks(&from->in)) != EOF;) {
        if (c == '\n') {
            input_advance(&from->in);
        } else if (c == '#') {
            char line[INPUT_LINE_SIZE];
            rule_kind rule;
            ok = rule_check_comment(from, line, &rule);
        } else {
            ok = read_cell(from);
        }
    }
    return ok;
}
