/* Mistake: The list made for each cell is never freed.
 * Expect: leak list-not-freed
 * Nudge: Does any of your tests call all_neighbors on a world with cells in
 * it? */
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
    bool ok = true;
    for (size_t i = 0; ok && i < world->length; i++) {
        cell_list around = {0};
        ok = neighbors(world->items[i], &around);
        for (size_t j = 0; ok && j < around.length; j++) {
            ok = cell_list_push(out, around.items[j]);
        }
    }
    return ok;
}
