/* Mistake: The loop stops one item early.
 * Expect: skips-last
 * Nudge: What if the value is the very last item? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i + 1 < list.length; i++) {
        if (list.equal(slice_at(list, i), value)) {
            count++;
        }
    }
    return count;
}
