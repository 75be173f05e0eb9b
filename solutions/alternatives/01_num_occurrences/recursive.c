/* Recursion: the first item, then the rest. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    if (list.length == 0) {
        return 0;
    }
    const size_t in_first = list.equal(slice_at(list, 0), value) ? 1 : 0;
    return in_first + num_occurrences(slice_rest(list), value);
}
