/* A synthetic answer: a recursive helper with an index. */
#include "life.h"

static bool sift(const cell_list *w, const pair_list *in, size_t from,
                 pair_list *kept) {
    if (from == in->length)
        return true;
    const count_pair *p = &in->items[from];
    if (alive(w, *p)) {
        if (!pair_list_push(kept, *p))
            return false;
    }
    return sift(w, in, from + 1, kept);
}

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    return sift(world, pairs, 0, out);
}
