/* Mistake: The distance from the origin is kept in an int.
 * Expect: large-coordinates narrow-coordinate
 * Nudge: What if a live cell lies exactly 2^32 places to the right of the
 * view's origin? */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    const size_t size = view.height * (view.width + 1);
    for (size_t i = 0; i < size; i++) {
        canvas[i] = i % (view.width + 1) < view.width ? '.' : '\n';
    }
    canvas[size] = '\0';
    for (size_t i = 0; i < world->length; i++) {
        const int column = world->items[i].x - view.origin.x;
        const int row = world->items[i].y - view.origin.y;
        if (column >= 0 && column < (int64_t)view.width && row >= 0 &&
            row < (int64_t)view.height) {
            canvas[row * (view.width + 1) + column] = 'O';
        }
    }
}
