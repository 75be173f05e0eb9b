/* A synthetic answer: a switch, and a search of its own. */
#include "life.h"

static bool in_world(const cell_list *w, posn target) {
    size_t idx = 0;
    while (idx < w->length && !posn_equal(w->items[idx], target)) {
        idx++;
    }
    return idx < w->length;
}

bool alive(const cell_list *world, count_pair pair) {
    bool fate;
    switch (pair.count) {
    case 2:
        fate = in_world(world, pair_cell(pair));
        break;
    case 3:
        fate = true;
        break;
    default:
        fate = false;
    }
    return fate;
}
