/* A synthetic answer: compares the largest count with the world's size. */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    size_t biggest = 0;
    for (size_t i = 0; i < pairs->length; i++) {
        if (pairs->items[i].count > biggest)
            biggest = pairs->items[i].count;
    }
    return biggest <= world->length;
}
