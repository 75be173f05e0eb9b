/* Mistake: A cell that is already in the list is not pushed again.
 * Expect: no-duplicates
 * Nudge: What should all_neighbors give for two cells that share neighbours? */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    for (int i = 0; i < 9; i++) { /* 4 is the middle of the square. */
        const posn neighbor = {cell.x + i / 3 - 1, cell.y + i % 3 - 1};
        if (i != 4 && !cell_list_contains(out, neighbor) &&
            !cell_list_push(out, neighbor)) {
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
