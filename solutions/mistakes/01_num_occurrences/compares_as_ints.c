/* Mistake: The items are cast to int and compared with ==.
 * Expect: as-ints items-of-one-type
 * Nudge: Have you tried an `equal` that is not just == on ints? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (*(const int *)slice_at(list, i) == *(const int *)value) {
            count++;
        }
    }
    return count;
}
