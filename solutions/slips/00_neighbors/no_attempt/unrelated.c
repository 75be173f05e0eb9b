/* A synthetic answer: mirrors the cells. */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    const posn image = {-cell.x, cell.y};
    return cell_list_push(out, image);
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    for (size_t i = 0; i < world->length; i++) {
        const posn image = {-world->items[i].x, world->items[i].y};
        if (!cell_list_push(out, image)) {
            return false;
        }
    }
    return true;
}
