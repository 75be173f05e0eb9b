/* Mistake: The recursive call is given the whole list again.
 * Expect: stack endless-recursion
 * Nudge: Have you tried a list with an item that is not the value? */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    if (list.length == 0) {
        return 0;
    }
    if (list.equal(slice_at(list, 0), value)) {
        return 1 + num_occurrences(slice_rest(list), value);
    }
    return num_occurrences(list, value);
}
