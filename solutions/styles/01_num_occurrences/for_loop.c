/* A synthetic answer: a for loop with a named result. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t total = 0;
    for (size_t i = 0; i < list.length; i++) {
        const void *thing = slice_at(list, i);
        bool same = list.equal(thing, value);
        if (same == true) {
            total += 1;
        }
    }
    return total;
}
