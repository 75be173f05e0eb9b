/* A synthetic answer: recursion with an index. */
#include "life.h"

static bool keep_from(size_t start, const cell_list *w, const pair_list *src,
                      pair_list *dst) {
    if (start >= src->length)
        return true;
    count_pair first = src->items[start];
    if (alive(w, first)) {
        bool pushed = pair_list_push(dst, first);
        if (!pushed)
            return false;
    }
    return keep_from(start + 1, w, src, dst);
}

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    return keep_from(0, world, pairs, out);
}
