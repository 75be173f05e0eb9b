/* Mistake: Every item gets a pair, even if its value has one already.
 * Expect: pair-per-item
 * Nudge: How many pairs should a list with a repeated value give? */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        const count_pair pair = {value, num_occurrences(list, value)};
        if (!pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
