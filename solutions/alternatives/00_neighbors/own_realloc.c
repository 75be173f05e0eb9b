/* Grows the list itself, by exactly eight cells at a time, row by row. */
#include "life.h"

#include <stdlib.h>

bool neighbors(posn cell, cell_list *out) {
    const size_t capacity = out->length + 8;
    posn *const items = realloc(out->items, capacity * sizeof *items);
    if (items == NULL) {
        return false;
    }
    out->items = items;
    out->capacity = capacity;

    for (int64_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int64_t x = cell.x - 1; x <= cell.x + 1; x++) {
            if (x != cell.x || y != cell.y) {
                items[out->length++] = (posn){x, y};
            }
        }
    }
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    for (size_t i = 0; i < world->length; i++) {
        if (!neighbors(world->items[i], out)) {
            return false;
        }
    }
    return true;
}
