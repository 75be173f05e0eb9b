/* Mistake: || in place of && skips the four cells that share a side.
 * Expect: corners-only
 * Nudge: Do you check that all eight cells are there? */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    bool ok = true;
    for (int i = 0; ok && i < 9; i++) {
        const posn offset = {i / 3 - 1, i % 3 - 1};
        const bool is_middle = offset.x == 0 || offset.y == 0;
        ok = is_middle || cell_list_push(out, posn_shift(cell, offset));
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
