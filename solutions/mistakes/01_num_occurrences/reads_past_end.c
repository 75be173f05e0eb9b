/* Mistake: The loop runs with <= in place of <.
 * Expect: NULL
 * Nudge: What should an empty slice give? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i <= list.length; i++) {
        if (list.equal(slice_at(list, i), value)) {
            count++;
        }
    }
    return count;
}
