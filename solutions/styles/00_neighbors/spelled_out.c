/* A synthetic answer: eight calls to a helper, and a flag. */
#include "life.h"

static bool add(cell_list *list, int64_t x, int64_t y) {
    posn spot = {.x = x, .y = y};
    return cell_list_push(list, spot);
}

bool neighbors(posn cell, cell_list *out) {
    int64_t x = cell.x;
    int64_t y = cell.y;
    bool good = add(out, x - 1, y - 1);
    good = good && add(out, x, y - 1);
    good = good && add(out, x + 1, y - 1);
    good = good && add(out, x - 1, y);
    good = good && add(out, x + 1, y);
    good = good && add(out, x - 1, y + 1);
    good = good && add(out, x, y + 1);
    good = good && add(out, x + 1, y + 1);
    return good;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    bool good = true;
    for (size_t c = 0; c != world->length; ++c) {
        if (!neighbors(world->items[c], out)) {
            good = false;
            break;
        }
    }
    return good;
}
