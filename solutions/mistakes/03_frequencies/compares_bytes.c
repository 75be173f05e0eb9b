/* Mistake: memcmp decides whether a value is already counted.
 * Expect: repeats-by-bytes bytes-compared
 * Nudge: Can two items be equal although their bytes differ? Give the slice
 * an `equal` function of that kind. */
#include "life.h"

#include <string.h>

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        size_t seen = 0;
        while (seen < out->length &&
               memcmp(out->items[seen].value, value, list.item_size) != 0) {
            seen++;
        }
        const count_pair pair = {value, num_occurrences(list, value)};
        if (seen == out->length && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
