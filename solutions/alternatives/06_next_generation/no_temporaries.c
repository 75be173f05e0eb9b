/* Counts around each candidate directly, with no list but the result. */
#include "life.h"

static bool lives_on(const cell_list *world, posn cell) {
    size_t in_square = 0;
    for (size_t i = 0; i < world->length; i++) {
        const int64_t dx = world->items[i].x - cell.x;
        const int64_t dy = world->items[i].y - cell.y;
        in_square += dx >= -1 && dx <= 1 && dy >= -1 && dy <= 1;
    }
    return in_square == 3 ||
           (in_square == 4 && cell_list_contains(world, cell));
}

bool next_generation(const cell_list *world, cell_list *out) {
    for (size_t i = 0; i < world->length; i++) {
        for (int place = 0; place < 9; place++) {
            const posn offset = {place % 3 - 1, place / 3 - 1};
            const posn cell = posn_shift(world->items[i], offset);
            if (lives_on(world, cell) && !cell_list_contains(out, cell) &&
                !cell_list_push(out, cell)) {
                return false;
            }
        }
    }
    return true;
}
