/* Mistake: The loop reads nine entries of a table of eight.
 * Expect: outside-variable fixed-size-array
 * Nudge: Does any of your tests call neighbors? */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    const int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
    const int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
    for (int i = 0; i <= 8; i++) {
        const posn neighbor = {cell.x + dx[i], cell.y + dy[i]};
        if (!cell_list_push(out, neighbor)) {
            return false;
        }
    }
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    bool ok = true;
    for (size_t i = 0; ok && i < world->length; i++) {
        ok = neighbors(world->items[i], out);
    }
    return ok;
}
