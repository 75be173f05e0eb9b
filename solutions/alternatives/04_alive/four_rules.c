/* The four rules one by one, with a search of its own. */
#include "life.h"

static bool is_live(const cell_list *world, const posn *cell) {
    for (size_t left = world->length; left > 0; left--) {
        if (posn_equal(world->items[left - 1], *cell)) {
            return true;
        }
    }
    return false;
}

bool alive(const cell_list *world, count_pair pair) {
    const bool live = is_live(world, pair.value);
    if (live && pair.count < 2) {
        return false;
    }
    if (live && pair.count > 3) {
        return false;
    }
    if (live) {
        return true;
    }
    return pair.count == 3;
}
