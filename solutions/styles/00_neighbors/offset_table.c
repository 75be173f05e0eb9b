/* A synthetic answer: a table of offsets and while loops. */
#include "life.h"

static const int XS[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
static const int YS[8] = {-1, -1, -1, 0, 0, 1, 1, 1};

bool neighbors(posn cell, cell_list *out) {
    int k = 0;
    while (k < 8) {
        posn next = {cell.x + XS[k], cell.y + YS[k]};
        bool worked = cell_list_push(out, next);
        if (!worked)
            return false;
        k++;
    }
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    size_t n = 0;
    while (n < world->length) {
        posn current = world->items[n];
        bool worked = neighbors(current, out);
        if (!worked)
            return false;
        n = n + 1;
    }
    return true;
}
