/* Finds the cell with step 01, and prints what it saw. */
#include "life.h"

#include <stdio.h>

bool alive(const cell_list *world, count_pair pair) {
    const size_t itself = num_occurrences(cells_as_slice(world), pair.value);
    printf("itself %zu, neighbours %zu\n", itself, pair.count);
    return pair.count == 3 || pair.count + itself == 3;
}
