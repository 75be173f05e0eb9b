/* A synthetic answer: blanks the canvas, then marks cells by index. */
#include "life.h"

#include <string.h>

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t stride = view.width + 1;
    size_t bytes = canvas_size(view);
    memset(canvas, '.', bytes);
    for (size_t line = 0; line < view.height; line++) {
        canvas[line * stride + view.width] = '\n';
    }
    canvas[bytes - 1] = 0;

    for (size_t i = 0; i < world->length; i++) {
        int64_t col = world->items[i].x - view.origin.x;
        int64_t row = world->items[i].y - view.origin.y;
        if (col < 0 || col >= (int64_t)view.width)
            continue;
        if (row < 0 || row >= (int64_t)view.height)
            continue;
        canvas[(size_t)row * stride + (size_t)col] = 'O';
    }
}
