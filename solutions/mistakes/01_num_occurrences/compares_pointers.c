/* Mistake: Addresses are compared, not the values at them.
 * Expect: by-address pointers-compared
 * Nudge: What if the value is equal to an item but stored somewhere else? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (slice_at(list, i) == value) {
            count++;
        }
    }
    return count;
}
