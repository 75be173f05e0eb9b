/* Mistake: The array is sized for pointers, not for pairs.
 * Expect: false-capacity let-push-do-it
 * Nudge: What if every one of the pairs lives? */
#include "life.h"

#include <stdlib.h>

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    if (pairs->length == 0) {
        return true;
    }
    out->items = malloc(pairs->length * sizeof(count_pair *));
    if (out->items == NULL) {
        return false;
    }
    out->capacity = pairs->length;
    for (size_t i = 0; i < pairs->length; i++) {
        const count_pair pair = pairs->items[i];
        if (alive(world, pair)) {
            out->items[out->length++] = pair;
        }
    }
    return true;
}
