/* A synthetic answer: two loops over the offsets. */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    for (int dx = -1; dx <= 1; dx++) {
        for (int dy = -1; dy <= 1; dy++) {
            if (dx == 0 && dy == 0) {
                continue;
            }
            posn p;
            p.x = cell.x + dx;
            p.y = cell.y + dy;
            if (cell_list_push(out, p) == false) {
                return false;
            }
        }
    }
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    for (size_t i = 0; i < world->length; i++) {
        if (neighbors(world->items[i], out) == false) {
            return false;
        }
    }
    return true;
}
