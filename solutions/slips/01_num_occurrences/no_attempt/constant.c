/* A synthetic answer: always says 0. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    return 0;
}
