/* Mistake: The test is the wrong way round.
 * Expect: keeps-the-dead
 * Nudge: Is a pair that lives in the result? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if (!alive(world, pair) && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
