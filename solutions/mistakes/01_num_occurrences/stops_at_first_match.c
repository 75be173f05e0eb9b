/* Mistake: The function returns as soon as it finds the value.
 * Expect: stops-at-first
 * Nudge: What if the value is there more than once? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (list.equal(slice_at(list, i), value)) {
            return 1;
        }
    }
    return count;
}
