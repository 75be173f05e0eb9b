/* A synthetic answer: a for loop that skips the dead. */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        if (alive(world, pairs->items[i]) == false) {
            continue;
        }
        if (pair_list_push(out, pairs->items[i]) == false) {
            return false;
        }
    }
    return true;
}
