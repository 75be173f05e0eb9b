/* Counts the pairs that live, then allocates exactly that much. */
#include "life.h"

#include <stdlib.h>

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    size_t living = 0;
    for (size_t i = 0; i < pairs->length; i++) {
        living += alive(world, pairs->items[i]);
    }
    if (living == 0) {
        return true;
    }

    out->items = malloc(living * sizeof *out->items);
    if (out->items == NULL) {
        return false;
    }
    out->capacity = living;
    for (size_t i = 0; i < pairs->length; i++) {
        if (alive(world, pairs->items[i])) {
            out->items[out->length++] = pairs->items[i];
        }
    }
    return true;
}
