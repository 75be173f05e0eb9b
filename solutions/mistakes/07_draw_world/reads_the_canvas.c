/* Mistake: An O that the canvas already held is taken for a live cell.
 * Expect: reads-canvas */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t w = view.width + 1;
    for (size_t i = 0; i < world->length; i++) {
        int64_t c = world->items[i].x - view.origin.x,
                r = world->items[i].y - view.origin.y;
        if (c >= 0 && c < (int64_t)view.width && r >= 0 &&
            r < (int64_t)view.height)
            canvas[r * w + c] = 'O';
    }
    for (size_t k = 0; k < w * view.height; k++) {
        if (k % w == view.width)
            canvas[k] = '\n';
        else if (canvas[k] != 'O')
            canvas[k] = '.';
    }
    canvas[w * view.height] = 0;
}
