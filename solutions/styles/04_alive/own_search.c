/* A synthetic answer: searches the world by hand. */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    posn target = pair_cell(pair);
    size_t n = pair.count;
    int found = 0;
    size_t i = 0;
    while (i < world->length && !found) {
        posn c = world->items[i];
        if (c.x == target.x && c.y == target.y)
            found = 1;
        i++;
    }
    if (found)
        return n == 2 || n == 3;
    else
        return n == 3;
}
