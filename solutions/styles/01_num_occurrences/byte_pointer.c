/* A synthetic answer: walks a byte pointer along the array. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    const char *p = list.items;
    size_t left = list.length;
    size_t hits = 0;
    while (left > 0) {
        if (list.equal(p, value))
            hits++;
        p += list.item_size;
        left--;
    }
    return hits;
}
