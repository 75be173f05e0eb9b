#include "models/shared/inputs.h"

enum { MOST_COLUMNS = 4, WIDEST = 14, TALLEST = 5, GAP = 3 };

void draw_side_by_side(const char *const *columns, text *picture) {
    string_list lines[MOST_COLUMNS] = {{0}};
    size_t starts[MOST_COLUMNS + 1] = {0};
    size_t count = 0;
    size_t height = 0;
    for (; count < MOST_COLUMNS && columns[count] != NULL; count++) {
        strings_add_lines(&lines[count], columns[count]);
        for (size_t row = 0; row < lines[count].length; row++) {
            const size_t end = starts[count] + strlen(lines[count].items[row]);
            if (end + GAP > starts[count + 1]) {
                starts[count + 1] = end + GAP;
            }
        }
        height = lines[count].length > height ? lines[count].length : height;
    }
    for (size_t row = 0; row < height; row++) {
        const size_t margin = picture->length;
        for (size_t i = 0; i < count; i++) {
            if (row < lines[i].length) {
                const size_t padding = margin + starts[i] - picture->length;
                text_addf(picture, "%*s%s", (int)padding, "",
                          lines[i].items[row]);
            }
        }
        text_add(picture, "\n");
    }
    for (size_t i = 0; i < count; i++) {
        strings_free(&lines[i]);
    }
}

typedef struct {
    posn least, most;
} box;

static bool is_drawable(posn cell) {
    return cell.x > -COORDINATE_LIMIT && cell.x < COORDINATE_LIMIT &&
           cell.y > -COORDINATE_LIMIT && cell.y < COORDINATE_LIMIT;
}

static bool find_small_box(cell_span cells, box *found) {
    if (cells.length == 0) {
        return false;
    }
    *found = (box){cells.items[0], cells.items[0]};
    for (size_t i = 0; i < cells.length; i++) {
        const posn cell = cells.items[i];
        if (!is_drawable(cell)) {
            return false;
        }
        found->least.x = cell.x < found->least.x ? cell.x : found->least.x;
        found->least.y = cell.y < found->least.y ? cell.y : found->least.y;
        found->most.x = cell.x > found->most.x ? cell.x : found->most.x;
        found->most.y = cell.y > found->most.y ? cell.y : found->most.y;
    }
    return found->most.x - found->least.x < WIDEST &&
           found->most.y - found->least.y < TALLEST;
}

/* Draws `cells`, marking where they differ from `wanted`. */
static text draw_grid(const char *title, box area, cell_span cells,
                      cell_span wanted) {
    text grid = {0};
    text_addf(&grid, "%s\n", title);
    for (int64_t y = area.least.y; y <= area.most.y; y++) {
        for (int64_t x = area.least.x; x <= area.most.x; x++) {
            const bool is_live = span_contains(cells, (posn){x, y});
            const bool is_wanted = span_contains(wanted, (posn){x, y});
            text_add(&grid, is_live ? (is_wanted ? "O" : "+")
                                    : (is_wanted ? "-" : "."));
        }
        text_add(&grid, "\n");
    }
    return grid;
}

void draw_worlds(const input *given, const answer *expected, const answer *got,
                 text *picture) {
    const cell_span wanted = *(const cell_span *)expected->drawn;
    const cell_span made = *(const cell_span *)got->drawn;
    box area;
    if (!find_small_box(joined(given->cells, joined(wanted, made)), &area)) {
        return;
    }
    text grids[] = {
        draw_grid("given", area, given->cells, given->cells),
        draw_grid("expected", area, wanted, wanted),
        draw_grid("got", area, made, wanted),
        {0},
    };
    text_add(&grids[3], "top left is ");
    write_cell(&grids[3], area.least);
    text_add(&grids[3], "\n+ extra, - missing\n");
    if (strpbrk(text_string(&grids[2]), "+-") != NULL) {
        draw_side_by_side((const char *[]){grids[0].chars, grids[1].chars,
                                           grids[2].chars, grids[3].chars,
                                           NULL},
                          picture);
    }
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        text_free(&grids[i]);
    }
}
