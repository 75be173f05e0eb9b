/* A synthetic answer: steps a byte pointer along the array. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    if (list.length == 0)
        return 0;

    const char *ptr = list.items;
    const char *stop = ptr + list.length * list.item_size;
    equal_fn isSame = list.equal;
    size_t numFound = 0;
    do {
        if (isSame(value, ptr))
            numFound++;
        ptr += list.item_size;
    } while (ptr < stop);
    return numFound;
}
