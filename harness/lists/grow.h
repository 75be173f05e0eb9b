/* How both kinds of list make room for one more item. */
#ifndef LISTS_GROW_H
#define LISTS_GROW_H

#include <stdint.h>
#include <stdlib.h>

/* Returns `items` in a block with room for more than `length` of them, and
 * updates `*capacity`. Returns NULL, changing nothing, if memory ran out. */
static inline void *grow_items(void *items, size_t length, size_t item_size,
                               size_t *capacity) {
    if (length > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    /* Doubling keeps the total of all the copying below twice the length. */
    const size_t wanted = length == 0 ? 4 : 2 * length;
    void *const grown = realloc(items, wanted * item_size);
    if (grown != NULL) {
        *capacity = wanted;
    }
    return grown;
}

#endif
