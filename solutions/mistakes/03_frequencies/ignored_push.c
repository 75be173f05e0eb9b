/* Mistake: The result of pair_list_push is thrown away.
 * Expect: ignored-failure
 * Nudge: What should the function return when an allocation fails? Try
 * fail_allocation. */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        const slice before = {list.items, i, list.item_size, list.equal};
        if (num_occurrences(before, value) > 0) {
            continue;
        }
        const count_pair pair = {value, num_occurrences(list, value)};
        pair_list_push(out, pair);
    }
    return true;
}
