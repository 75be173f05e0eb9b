/* Mistake: The pairs that live are gathered in an array of 256.
 * Expect: outside-variable */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    count_pair keep[256];
    size_t n = 0;
    for (size_t i = 0; i < pairs->length; i++)
        if (alive(world, pairs->items[i]))
            keep[n++] = pairs->items[i];
    for (size_t i = 0; i < n; i++)
        if (!pair_list_push(out, keep[i]))
            return false;
    return true;
}
