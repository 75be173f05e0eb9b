/* Mistake: Every count searches the whole world, as in step 06.
 * Expect: quadratic work-for-each-cell */
#include "life.h"

static int live_neighbors(const cell_list *world, posn cell) {
    int count = 0;
    for (size_t i = 0; i < world->length; i++) {
        const int64_t dx = world->items[i].x - cell.x;
        const int64_t dy = world->items[i].y - cell.y;
        count +=
            dx >= -1 && dx <= 1 && dy >= -1 && dy <= 1 && (dx != 0 || dy != 0);
    }
    return count;
}

bool hashed_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    bool ok = all_neighbors(world, &touched);
    for (size_t i = 0; ok && i < touched.length; i++) {
        const posn cell = touched.items[i];
        const int count = live_neighbors(world, cell);
        if ((count == 3 || (count == 2 && cell_list_contains(world, cell))) &&
            !cell_list_contains(out, cell)) {
            ok = cell_list_push(out, cell);
        }
    }
    cell_list_free(&touched);
    return ok;
}
