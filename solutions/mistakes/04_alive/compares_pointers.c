/* Mistake: The search compares addresses, not cells.
 * Expect: dies-with-two cell-addresses-compared
 * Nudge: What if the pair points at a copy of a live cell, not into the
 * world itself? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    bool live = false;
    for (size_t i = 0; i < world->length; i++) {
        if (&world->items[i] == pair.value) {
            live = true;
        }
    }
    return pair.count == 3 || (live && pair.count == 2);
}
