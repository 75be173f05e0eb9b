/* A table of offsets, and the world taken from its last cell to its first. */
#include "life.h"

static const posn offsets[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                               {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

bool neighbors(posn cell, cell_list *out) {
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof offsets / sizeof offsets[0]; i++) {
        ok = cell_list_push(out, posn_shift(cell, offsets[i]));
    }
    return ok;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    bool ok = true;
    for (size_t left = world->length; ok && left > 0; left--) {
        ok = neighbors(world->items[left - 1], out);
    }
    return ok;
}
