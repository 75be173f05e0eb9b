#include "life/patterns/pattern.h"

#include <inttypes.h>

enum { RLE_COLUMNS = 70 };

bool is_small_enough_to_picture(viewport view) {
    return view.height == 0 || view.width <= PICTURE_MAX_AREA / view.height;
}

/* Writes an item unless its count is 0, and returns the column after it. */
static int put_item(FILE *to, int column, uint64_t count, char letter) {
    if (count == 0) {
        return column;
    }
    char item[24] = {letter};
    const int length = count == 1 ? 1
                                  : snprintf(item, sizeof item, "%" PRIu64 "%c",
                                             count, letter);
    if (column + length > RLE_COLUMNS) {
        putc('\n', to);
        column = 0;
    }
    fputs(item, to);
    return column + length;
}

void write_rle(FILE *to, cell_list *world) {
    world_sort_rows(world);
    const viewport box = world_bounds(world);
    fprintf(to, "#CXRLE Pos=%" PRId64 ",%" PRId64 "\n", box.origin.x,
            box.origin.y);
    fprintf(to, "x = %zu, y = %zu, rule = B3/S23\n", box.width, box.height);
    posn at = box.origin;
    int column = 0;
    for (size_t i = 0; i < world->length;) {
        const posn start = world->items[i];
        const size_t length = world_run_length(world, i);
        at.x = start.y == at.y ? at.x : box.origin.x;
        column = put_item(to, column, (uint64_t)(start.y - at.y), '$');
        column = put_item(to, column, (uint64_t)(start.x - at.x), 'b');
        column = put_item(to, column, length, 'o');
        at = (posn){start.x + (int64_t)length, start.y};
        i += length;
    }
    put_item(to, column, 1, '!');
    putc('\n', to);
}

void write_life106(FILE *to, cell_list *world) {
    cell_list_sort(world);
    fputs("#Life 1.06\n", to);
    for (size_t i = 0; i < world->length && !ferror(to); i++) {
        fprintf(to, "%" PRId64 " %" PRId64 "\n", world->items[i].x,
                world->items[i].y);
    }
}

void write_plaintext(FILE *to, cell_list *world) {
    world_sort_rows(world);
    const viewport box = world_bounds(world);
    fprintf(to, "!Population: %zu\n", world->length);
    size_t next = 0;
    for (int64_t row = 0; next < world->length && !ferror(to); row++) {
        for (int64_t column = 0; column < (int64_t)box.width; column++) {
            const posn cell = posn_shift(box.origin, (posn){column, row});
            const bool live =
                next < world->length && posn_equal(world->items[next], cell);
            next += live;
            putc(live ? 'O' : '.', to);
        }
        putc('\n', to);
    }
}
