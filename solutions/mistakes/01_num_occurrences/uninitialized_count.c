/* Mistake: The counter is never set to 0.
 * Expect: uninitialised */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count;
    for (size_t i = 0; i < list.length; i++) {
        if (list.equal(slice_at(list, i), value)) {
            count++;
        }
    }
    return count;
}
