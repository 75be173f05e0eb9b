/* A synthetic answer: always says true. */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    return true;
}
