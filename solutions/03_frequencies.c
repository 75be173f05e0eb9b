#include "life.h"

/* Whether one of `pairs` already counts `value`. */
static bool is_counted(const pair_list *pairs, const void *value,
                       equal_fn equal) {
    for (size_t i = 0; i < pairs->length; i++) {
        if (equal(pairs->items[i].value, value)) {
            return true;
        }
    }
    return false;
}

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        if (is_counted(out, value, list.equal)) {
            continue;
        }
        const count_pair pair = {value, num_occurrences(list, value)};
        if (!pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
