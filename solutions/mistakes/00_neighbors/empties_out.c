/* Mistake: all_neighbors throws away what `out` already held.
 * Expect: out-overwritten
 * Nudge: What should all_neighbors do with an `out` that is not empty? */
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
    out->length = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < world->length; i++) {
        ok = neighbors(world->items[i], out);
    }
    return ok;
}
