/* A synthetic answer: recursion with a helper. */
#include "life.h"

static bool counted(slice list, const pair_list *done, const void *v) {
    for (size_t i = 0; i < done->length; i++) {
        if (list.equal(v, done->items[i].value)) {
            return true;
        }
    }
    return false;
}

bool frequencies(slice list, pair_list *out) {
    if (list.length == 0) {
        return true;
    }
    const void *head = slice_at(list, 0);
    slice tail = slice_rest(list);
    if (!counted(list, out, head)) {
        size_t times = 1 + num_occurrences(tail, head);
        if (!pair_list_push(out, (count_pair){head, times})) {
            return false;
        }
    }
    return frequencies(tail, out);
}
