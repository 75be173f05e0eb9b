/* Mistake: `equal` is given &value, the address of an address.
 * Expect: never-matches constant-answer
 * Nudge: Does any of your tests expect a count above 0? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t count = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (list.equal(slice_at(list, i), &value)) {
            count++;
        }
    }
    return count;
}
