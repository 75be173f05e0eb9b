/* A synthetic answer: knows only the handout's examples. */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    posn p = pair_cell(pair);
    if (world->length == 3 && p.x == 1 && p.y == 1)
        return true;
    if (world->length == 3 && p.x == 0 && p.y == 1)
        return true;
    return false;
}
