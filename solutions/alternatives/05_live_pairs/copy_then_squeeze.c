/* Copies every pair, then closes the gaps left by those that do not live. */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        if (!pair_list_push(out, pairs->items[i])) {
            return false;
        }
    }

    size_t kept = 0;
    for (size_t i = 0; i < out->length; i++) {
        if (alive(world, out->items[i])) {
            out->items[kept++] = out->items[i];
        }
    }
    out->length = kept;
    return true;
}
