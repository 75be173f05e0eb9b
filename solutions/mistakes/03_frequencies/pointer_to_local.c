/* Mistake: The pair points at a local variable, not at the item.
 * Expect: points-outside
 * Nudge: Do you look at the value that each pair points at? */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        const slice before = {list.items, i, list.item_size, list.equal};
        const count_pair pair = {&value, num_occurrences(list, value)};
        if (num_occurrences(before, value) == 0 && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
