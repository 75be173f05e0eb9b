/* Mistake: memcmp decides whether a value is already counted.
 * Expect: repeats-by-bytes bytes-compared
 * Nudge: Can two items be equal although their bytes differ? Give the slice
 * an `equal` function of that kind. */
#include "life.h"

#include <string.h>

static bool is_counted(const pair_list *pairs, const void *value, size_t size) {
    for (size_t i = 0; i < pairs->length; i++) {
        if (memcmp(pairs->items[i].value, value, size) == 0) {
            return true;
        }
    }
    return false;
}

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        if (is_counted(out, value, list.item_size)) {
            continue;
        }
        const count_pair pair = {value, num_occurrences(list, value)};
        if (!pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
