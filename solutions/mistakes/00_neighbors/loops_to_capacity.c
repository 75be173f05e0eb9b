/* Mistake: The loop runs to the capacity of the world, not its length.
 * Expect: spare-room */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    bool ok = true;
    for (int i = 0; ok && i < 9; i++) { /* 4 is the middle of the square. */
        const posn neighbor = {cell.x + i / 3 - 1, cell.y + i % 3 - 1};
        ok = i == 4 || cell_list_push(out, neighbor);
    }
    return ok;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    for (size_t i = 0; i < world->capacity; i++) {
        if (!neighbors(world->items[i], out)) {
            return false;
        }
    }
    return true;
}
