/* Mistake: The list made for each cell is never freed.
 * Expect: leak list-not-freed
 * Nudge: Does any of your tests call all_neighbors on a world with cells in
 * it? */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    for (int dx = -1; dx <= 1; dx++) {
        for (int dy = -1; dy <= 1; dy++) {
            if (dx == 0 && dy == 0) {
                continue;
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
    for (size_t i = 0; i < world->length; i++) {
        cell_list around = {0};
        if (!neighbors(world->items[i], &around)) {
            return false;
        }
        for (size_t j = 0; j < around.length; j++) {
            if (!cell_list_push(out, around.items[j])) {
                return false;
            }
        }
    }
    return true;
}
