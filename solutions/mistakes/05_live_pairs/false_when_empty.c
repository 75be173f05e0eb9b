/* Mistake: The result says whether any pair was kept.
 * Expect: needless-false length-returned
 * Nudge: What should it return when no pair lives? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if (alive(world, pair) && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return out->length > 0;
}
