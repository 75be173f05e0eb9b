/* A synthetic answer: recursion on the rest of the slice. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    if (list.length == 0) {
        return 0;
    }
    slice others = slice_rest(list);
    size_t later = num_occurrences(others, value);
    if (list.equal(slice_at(list, 0), value)) {
        return later + 1;
    } else {
        return later;
    }
}
