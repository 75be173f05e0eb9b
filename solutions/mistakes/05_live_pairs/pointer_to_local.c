/* Mistake: The new pair points at a local copy of the cell.
 * Expect: pair-not-given
 * Nudge: Do you look at the cells of the pairs that come out? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        const posn cell = pair_cell(pairs->items[i]);
        const count_pair pair = {&cell, pairs->items[i].count};
        if (alive(world, pair) && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
