/* Mistake: neighbors sets `out` to the empty list before it pushes.
 * Expect: last-cell-only
 * Nudge: How many cells should all_neighbors give for a world of three? */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    *out = (cell_list){0};
    bool ok = true;
    for (int i = 0; ok && i < 9; i++) { /* 4 is the middle of the square. */
        const posn neighbor = {cell.x + i / 3 - 1, cell.y + i % 3 - 1};
        ok = i == 4 || cell_list_push(out, neighbor);
    }
    return ok;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    bool ok = true;
    for (size_t i = 0; ok && i < world->length; i++) {
        ok = neighbors(world->items[i], out);
    }
    return ok;
}
