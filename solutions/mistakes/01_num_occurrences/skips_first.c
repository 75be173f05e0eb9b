/* Mistake: The loop starts at 1.
 * Expect: skips-first
 * Nudge: What if the value is the very first item? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 1; i < list.length; i++) {
        if (list.equal(slice_at(list, i), value)) {
            count++;
        }
    }
    return count;
}
