/* A synthetic answer: walks round the cell, turning at corners. */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    posn walker = {cell.x - 1, cell.y - 1};
    posn heading = {1, 0};
    for (int side = 0; side < 4; side++) {
        for (int pace = 0; pace < 2; pace++) {
            bool added = cell_list_push(out, walker);
            if (added == false) {
                return false;
            }
            walker = posn_shift(walker, heading);
        }
        // turn right
        int64_t oldX = heading.x;
        heading.x = -heading.y;
        heading.y = oldX;
    }
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    size_t left = world->length;
    while (left > 0) {
        left--;
        posn current = world->items[left];
        if (neighbors(current, out) == false) {
            return false;
        }
    }
    return true;
}
