/* A synthetic answer: adds up the size in bytes. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t bytes = 0;
    for (size_t i = 0; i < list.length; i++) {
        bytes += list.item_size;
    }
    return bytes;
}
