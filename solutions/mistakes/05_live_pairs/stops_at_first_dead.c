/* Mistake: A pair that does not live is treated as a failure.
 * Expect: needless-false
 * Nudge: What if one of the pairs does not live? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if (!alive(world, pair) || !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
