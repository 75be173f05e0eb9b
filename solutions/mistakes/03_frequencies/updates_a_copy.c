/* Mistake: The count goes up in a copy of the pair, not in the list.
 * Expect: all-one
 * Nudge: Do you check the count of a value that is there twice? */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        bool found = false;
        for (size_t j = 0; j < out->length; j++) {
            if (list.equal(out->items[j].value, value)) {
                count_pair pair = out->items[j];
                pair.count++;
                found = true;
            }
        }
        if (!found && !pair_list_push(out, (count_pair){value, 1})) {
            return false;
        }
    }
    return true;
}
