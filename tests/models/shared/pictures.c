#include "models/shared/inputs.h"

enum { WIDEST = 14, TALLEST = 5, GAP = 3 };

void draw_beside(text *picture, text *column) {
    string_list left = {0};
    string_list right = {0};
    strings_add_lines(&left, text_string(picture));
    strings_add_lines(&right, text_string(column));
    text_free(picture);
    text_free(column);
    int width = 0;
    for (size_t row = 0; row < left.length; row++) {
        const int needed = (int)strlen(left.items[row]) + GAP;
        width = needed > width ? needed : width;
    }
    for (size_t row = 0; row < left.length || row < right.length; row++) {
        text_addf(picture, "%-*s%s\n", row < right.length ? width : 0,
                  row < left.length ? left.items[row] : "",
                  row < right.length ? right.items[row] : "");
    }
    strings_free(&left);
    strings_free(&right);
}

/* Draws the cells from `least` to `most`, marking where they differ from
 * `wanted`. Returns whether they do. */
static bool draw_grid(text *picture, const char *title, posn least, posn most,
                      cell_span cells, cell_span wanted) {
    text grid = {0};
    text_addf(&grid, "%s\n", title);
    for (int64_t y = least.y; y <= most.y; y++) {
        for (int64_t x = least.x; x <= most.x; x++) {
            const char *const marks =
                span_contains(wanted, (posn){x, y}) ? "-O" : ".+";
            text_add_bytes(&grid, &marks[span_contains(cells, (posn){x, y})],
                           1);
        }
        text_add(&grid, "\n");
    }
    const bool differs = strpbrk(grid.chars, "+-") != NULL;
    draw_beside(picture, &grid);
    return differs;
}

void draw_worlds(const input *given, const answer *expected, const answer *got,
                 text *picture) {
    const cell_span wanted = *(const cell_span *)expected->drawn;
    const cell_span made = *(const cell_span *)got->drawn;
    const cell_span all = joined(given->cells, joined(wanted, made));
    posn least = {COORDINATE_LIMIT, COORDINATE_LIMIT};
    posn most = {-COORDINATE_LIMIT, -COORDINATE_LIMIT};
    for (size_t i = 0; i < all.length; i++) {
        const posn cell = all.items[i];
        least.x = cell.x < least.x ? cell.x : least.x;
        least.y = cell.y < least.y ? cell.y : least.y;
        most.x = cell.x > most.x ? cell.x : most.x;
        most.y = cell.y > most.y ? cell.y : most.y;
    }
    if (all.length == 0 ||
        !lies_within(&(input){.cells = all}, COORDINATE_LIMIT - 1) ||
        most.x - least.x >= WIDEST || most.y - least.y >= TALLEST) {
        return;
    }
    draw_grid(picture, "given", least, most, given->cells, given->cells);
    draw_grid(picture, "expected", least, most, wanted, wanted);
    if (draw_grid(picture, "got", least, most, made, wanted)) {
        text legend = {0};
        write_cell(&legend, "top left is ", least);
        text_add(&legend, "\n+ extra, - missing\n");
        draw_beside(picture, &legend);
    } else {
        text_free(picture);
    }
}
