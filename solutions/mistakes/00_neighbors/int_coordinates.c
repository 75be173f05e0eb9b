/* Mistake: The coordinates pass through int variables.
 * Expect: large-coordinates narrow-coordinate
 * Nudge: What if a cell lies five thousand million places from the origin? */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    for (int dx = -1; dx <= 1; dx++) {
        for (int dy = -1; dy <= 1; dy++) {
            if (dx == 0 && dy == 0) {
                continue;
            }
            int x = cell.x + dx;
            int y = cell.y + dy;
            const posn neighbor = {x, y};
            if (!cell_list_push(out, neighbor)) {
                return false;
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
