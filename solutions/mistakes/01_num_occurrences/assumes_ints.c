/* Mistake: The items are taken to be ints.
 * Expect: misaligned items-of-one-type
 * Nudge: Have you tried a slice of cells, some with the same x? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (list.equal((const int *)list.items + i, value)) {
            count++;
        }
    }
    return count;
}
