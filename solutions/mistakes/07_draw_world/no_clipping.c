/* Mistake: Cells outside the view are drawn anyway.
 * Expect: outside-block past-the-canvas
 * Nudge: What if a live cell lies outside the view? */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    const size_t size = view.height * (view.width + 1);
    for (size_t i = 0; i < size; i++) {
        canvas[i] = i % (view.width + 1) < view.width ? '.' : '\n';
    }
    canvas[size] = '\0';
    for (size_t i = 0; i < world->length; i++) {
        const int64_t column = world->items[i].x - view.origin.x;
        const int64_t row = world->items[i].y - view.origin.y;
        canvas[row * (view.width + 1) + column] = 'O';
    }
}
