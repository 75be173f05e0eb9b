/* A synthetic answer: the four rules, one after another. */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    posn me = pair_cell(pair);
    bool living = cell_list_contains(world, me);
    if (living == true && pair.count < 2) {
        return false;
    }
    if (living == true && pair.count > 3) {
        return false;
    }
    if (living == true) {
        return true;
    }
    if (pair.count == 3) {
        return true;
    }
    return false;
}
