/* Mistake: The pairs come out in the opposite order.
 * Expect: reversed
 * Nudge: With several pairs that live, which one comes first? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = pairs->length; i > 0; i--) {
        const count_pair pair = pairs->items[i - 1];
        if (alive(world, pair) && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
