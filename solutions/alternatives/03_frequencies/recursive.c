/* Recursion: count the first value, then the rest, passing over repeats. */
#include "life.h"

static bool has_pair(const pair_list *pairs, const void *value,
                     equal_fn equal) {
    size_t i = 0;
    while (i < pairs->length && !equal(value, pairs->items[i].value)) {
        i++;
    }
    return i < pairs->length;
}

bool frequencies(slice list, pair_list *out) {
    if (list.length == 0) {
        return true;
    }
    const void *const first = slice_at(list, 0);
    if (!has_pair(out, first, list.equal)) {
        const count_pair pair = {first, num_occurrences(list, first)};
        if (!pair_list_push(out, pair)) {
            return false;
        }
    }
    return frequencies(slice_rest(list), out);
}
