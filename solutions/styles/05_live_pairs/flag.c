/* A synthetic answer: a while loop with a success flag. */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    bool success = true;
    size_t pos = 0;
    while (success && pos < pairs->length) {
        count_pair candidate = pairs->items[pos];
        bool keep = alive(world, candidate);
        if (keep) {
            success = pair_list_push(out, candidate);
        }
        pos++;
    }
    return success;
}
