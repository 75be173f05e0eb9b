/* A synthetic answer: gives each of the rules a name. */
#include "life.h"

#define TOO_FEW 1
#define TOO_MANY 4

bool alive(const cell_list *world, count_pair pair) {
    posn me = pair_cell(pair);
    size_t friends = pair.count;
    int livingNow = 0;
    for (size_t i = 0; i < world->length; i++) {
        posn other = world->items[i];
        if (other.x == me.x && other.y == me.y)
            livingNow = 1;
    }

    if (livingNow == 1) {
        bool lonely = friends <= TOO_FEW;
        bool crowded = friends >= TOO_MANY;
        return !(lonely || crowded);
    }
    // dead cells can be born
    return friends == 3;
}
