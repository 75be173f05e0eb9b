/* Mistake: A line is taken to be view.width bytes long.
 * Expect: short-lines
 * Nudge: Is there a live cell below the first line in any of your pictures? */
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
        if (column >= 0 && column < (int64_t)view.width && row >= 0 &&
            row < (int64_t)view.height) {
            canvas[row * view.width + column] = 'O';
        }
    }
}
