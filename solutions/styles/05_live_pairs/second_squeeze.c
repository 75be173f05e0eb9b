/* A synthetic answer: copies every pair, then squeezes out the dead. */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    size_t r, w;

    /* copy everything first */
    for (r = 0; r < pairs->length; r++) {
        if (pair_list_push(out, pairs->items[r]) != true) {
            return false;
        }
    }

    /* now slide the good ones to the front */
    w = 0;
    for (r = 0; r < out->length; r++) {
        if (!alive(world, out->items[r])) {
            continue;
        }
        out->items[w] = out->items[r];
        w++;
    }
    out->length = w;
    return true;
}
