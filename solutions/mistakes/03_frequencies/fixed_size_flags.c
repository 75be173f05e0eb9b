/* Mistake: A local array of 100 flags is used for a list of any length.
 * Expect: outside-variable fixed-size-array
 * Nudge: What if the list has a thousand items? */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    bool counted[100] = {false};
    for (size_t i = 0; i < list.length; i++) {
        count_pair pair = {slice_at(list, i), 0};
        for (size_t j = i; j < list.length; j++) {
            if (!counted[j] && list.equal(slice_at(list, j), pair.value)) {
                counted[j] = true;
                pair.count++;
            }
        }
        if (pair.count > 0 && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
