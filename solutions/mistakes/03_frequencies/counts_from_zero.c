/* Mistake: The first sighting of a value is not counted.
 * Expect: one-short
 * Nudge: Do you check the counts, or only how many pairs there are? */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        bool found = false;
        for (size_t j = 0; j < out->length; j++) {
            if (list.equal(out->items[j].value, value)) {
                out->items[j].count++;
                found = true;
            }
        }
        if (!found && !pair_list_push(out, (count_pair){value, 0})) {
            return false;
        }
    }
    return true;
}
