/* Mistake: The result of pair_list_push is thrown away.
 * Expect: ignored-failure
 * Nudge: What should the function return when an allocation fails? Try
 * fail_allocation. */
#include "life.h"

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
        pair_list_push(out, pair);
    }
    return true;
}
