/* Mistake: Each pair points at a malloc copy that nobody will free.
 * Expect: points-outside
 * Nudge: Does any of your tests give it a list with items in it? */
#include "life.h"

#include <stdlib.h>
#include <string.h>

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        const slice before = {list.items, i, list.item_size, list.equal};
        if (num_occurrences(before, value) > 0) {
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
