/* Mistake: Pairs are stored in out->items, which has no room yet.
 * Expect: null stored-without-room
 * Nudge: Does any of your tests have a pair that lives? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if (alive(world, pair)) {
            out->items[out->length++] = pair;
        }
    }
    return true;
}
