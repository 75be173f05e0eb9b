/* Mistake: memcmp is used in place of list.equal.
 * Expect: by-bytes bytes-compared
 * Nudge: Can two items be equal although their bytes differ? Give the slice
 * an `equal` function of that kind. */
#include "life.h"

#include <string.h>

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (memcmp(slice_at(list, i), value, list.item_size) == 0) {
            count++;
        }
    }
    return count;
}
