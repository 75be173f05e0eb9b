/* Mistake: The counts are tested directly, without asking alive.
 * Expect: born-with-two rule-or-lookup
 * Nudge: What about a pair with a count of two whose cell is not in the
 * world? */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    (void)world;
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if ((pair.count == 2 || pair.count == 3) &&
            !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
