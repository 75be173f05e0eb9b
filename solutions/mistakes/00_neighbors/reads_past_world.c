/* Mistake: The loop over the world runs with <= in place of <.
 * Expect: null
 * Nudge: What should all_neighbors give for an empty world? */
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
    for (size_t i = 0; i <= world->length; i++) {
        if (!neighbors(world->items[i], out)) {
            return false;
        }
    }
    return true;
}
