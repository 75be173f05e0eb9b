/* A synthetic answer: asks whether the ends match. */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    if (list.length == 0) {
        return false;
    }
    const void *first = slice_at(list, 0);
    const void *last = slice_at(list, list.length - 1);
    return list.equal(first, last);
}
