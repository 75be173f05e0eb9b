/* A synthetic answer: asks about each place, with a running index. */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t k = 0;
    for (size_t r = 0; r < view.height; r++) {
        for (size_t c = 0; c < view.width; c++) {
            posn here;
            here.x = view.origin.x + (int64_t)c;
            here.y = view.origin.y + (int64_t)r;
            if (cell_list_contains(world, here)) {
                canvas[k] = 'O';
            } else {
                canvas[k] = '.';
            }
            k++;
        }
        canvas[k] = '\n';
        k++;
    }
    canvas[k] = '\0';
}
