/* Fills with memset, and lets negative offsets wrap round to huge ones. */
#include "life.h"

#include <string.h>

void draw_world(const cell_list *world, viewport view, char *canvas) {
    const size_t stride = view.width + 1;
    const size_t size = canvas_size(view);
    memset(canvas, '.', size);
    canvas[size - 1] = '\0';
    for (size_t end = view.width; end < size - 1; end += stride) {
        canvas[end] = '\n';
    }

    for (size_t i = 0; i < world->length; i++) {
        const uint64_t x = (uint64_t)(world->items[i].x - view.origin.x);
        const uint64_t y = (uint64_t)(world->items[i].y - view.origin.y);
        if (x < view.width && y < view.height) {
            canvas[y * stride + x] = 'O';
        }
    }
}
