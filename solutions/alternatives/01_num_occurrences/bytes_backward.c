/* Walks the bytes itself, from the end, and prints as it goes. */
#include "life.h"

#include <stdio.h>

size_t num_occurrences(slice list, const void *value) {
    const char *const bytes = list.items;
    size_t count = 0;
    for (size_t left = list.length; left > 0; left--) {
        count += list.equal(value, bytes + (left - 1) * list.item_size);
    }
    printf("found %zu among %zu\n", count, list.length);
    return count;
}
