/* Mistake: Each pair points at a malloc copy that nobody will free.
 * Expect: points-outside
 * Nudge: Does any of your tests give it a list with items in it? */
#include "life.h"

#include <stdlib.h>
#include <string.h>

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
        void *copy = malloc(list.item_size);
        if (copy == NULL) {
            return false;
        }
        memcpy(copy, value, list.item_size);
        const count_pair pair = {copy, num_occurrences(list, value)};
        if (!pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
