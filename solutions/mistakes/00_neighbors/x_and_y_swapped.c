/* Mistake: Each neighbour is built with y first.
 * Expect: transposed
 * Nudge: Have you checked the cells around one whose x and y differ? */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    for (int dx = -1; dx <= 1; dx++) {
        for (int dy = -1; dy <= 1; dy++) {
            if (dx == 0 && dy == 0) {
                continue;
            }
            const posn neighbor = {cell.y + dy, cell.x + dx};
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
