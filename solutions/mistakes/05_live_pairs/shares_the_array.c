/* Mistake: `out` is a copy of the struct, so both lists own one array.
 * Expect: shares-input
 * Nudge: Do your tests free both lists? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    *out = *pairs;
    out->length = 0;
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if (alive(world, pair)) {
            out->items[out->length++] = pair;
        }
    }
    return true;
}
