/* Life 1.06: a line "x y" for each live cell. */
#include "life/patterns/reader.h"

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
