/* Mistake: An early return skips the freeing of a temporary list.
 * Expect: leak leak-after-failure
 * Nudge: Is everything freed when memory runs out half-way? Try
 * fail_allocation with 1, then 2, and so on. */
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
    for (size_t i = 0; i < world->length; i++) {
        cell_list around = {0};
        bool ok = neighbors(world->items[i], &around);
        for (size_t j = 0; ok && j < around.length; j++) {
            ok = cell_list_push(out, around.items[j]);
        }
        if (!ok) {
            return false;
        }
        cell_list_free(&around);
    }
    return true;
}
