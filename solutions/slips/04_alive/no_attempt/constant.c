/* A synthetic answer: always says false. */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    return false;
}
