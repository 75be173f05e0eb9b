/* Mistake: The search runs with <= in place of <.
 * Expect: outside-block one-too-far
 * Nudge: What if the world is empty? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    bool live = false;
    for (size_t i = 0; i <= world->length; i++) {
        if (posn_equal(world->items[i], pair_cell(pair))) {
            live = true;
        }
    }
    return pair.count == 3 || (live && pair.count == 2);
}
