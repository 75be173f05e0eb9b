/* Mistake: The result of slice_rest is dropped, so the list never shrinks.
 * Expect: too-slow result-thrown-away */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    while (list.length > 0) {
        if (list.equal(slice_at(list, 0), value)) {
            count++;
        }
        slice_rest(list);
    }
    return count;
}
