/* Mistake: Only a repeat of the item just before is passed over.
 * Expect: runs-with-totals
 * Nudge: What if another value stands between two equal ones? */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        if (i > 0 && list.equal(slice_at(list, i - 1), value)) {
            continue;
        }
        const count_pair pair = {value, num_occurrences(list, value)};
        if (!pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
