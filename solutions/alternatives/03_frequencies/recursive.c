/* Recursion: count the first value, then the rest, passing over repeats. */
#include "life.h"

static bool has_pair(const pair_list *pairs, size_t from, const void *value,
                     equal_fn equal) {
    return from < pairs->length && (equal(value, pairs->items[from].value) ||
                                    has_pair(pairs, from + 1, value, equal));
}

bool frequencies(slice list, pair_list *out) {
    if (list.length == 0) {
        return true;
    }
    const void *const first = slice_at(list, 0);
    if (!has_pair(out, 0, first, list.equal)) {
        const count_pair pair = {first, num_occurrences(list, first)};
        if (!pair_list_push(out, pair)) {
            return false;
        }
    }
    return frequencies(slice_rest(list), out);
}
