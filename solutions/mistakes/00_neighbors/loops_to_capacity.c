/* Mistake: The loop runs to the capacity of the world, not its length.
 * Expect: spare-room */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    for (int dx = -1; dx <= 1; dx++) {
        for (int dy = -1; dy <= 1; dy++) {
            if (dx == 0 && dy == 0) {
                continue; /* A cell is not its own neighbour. */
            }
            const posn neighbor = {cell.x + dx, cell.y + dy};
            if (!cell_list_push(out, neighbor)) {
                return false;
            }
        }
    }
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    for (size_t i = 0; i < world->capacity; i++) {
        if (!neighbors(world->items[i], out)) {
            return false;
        }
    }
    return true;
}
