/* Mistake: The count is kept in one byte.
 * Expect: long-lists
 * Nudge: What if the value is there a thousand times? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    uint8_t count = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (list.equal(slice_at(list, i), value)) {
            count++;
        }
    }
    return count;
}
