#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        if (alive(world, pairs->items[i]) == true) {
            if (pair_list_push(out, pairs->items[i]) == false) {
                return false;
            }
            out->length++; // one more in the list
        }
    }
    return true;
}
