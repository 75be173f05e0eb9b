/* Mistake: The result of pair_list_push is thrown away.
 * Expect: ignored-failure result-dropped
 * Nudge: What should the function return when an allocation fails? Try
 * fail_allocation. */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if (alive(world, pair)) {
            pair_list_push(out, pair);
        }
    }
    return true;
}
