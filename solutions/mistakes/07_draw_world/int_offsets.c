/* Mistake: The distance from the origin is kept in an int.
 * Expect: large-coordinates narrow-coordinate
 * Nudge: What if a live cell lies exactly 2^32 places to the right of the
 * view's origin? */
#include "life.h"

static bool is_within(int64_t offset, size_t size) {
    return offset >= 0 && (uint64_t)offset < size;
}

static void draw_empty(viewport view, char *canvas) {
    size_t next = 0;
    for (size_t row = 0; row < view.height; row++) {
        for (size_t column = 0; column < view.width; column++) {
            canvas[next++] = '.';
        }
        canvas[next++] = '\n';
    }
    canvas[next] = '\0';
}

void draw_world(const cell_list *world, viewport view, char *canvas) {
    const size_t line_length = view.width + 1;

    draw_empty(view, canvas);
    for (size_t i = 0; i < world->length; i++) {
        const int column = world->items[i].x - view.origin.x;
        const int row = world->items[i].y - view.origin.y;
        if (is_within(column, view.width) && is_within(row, view.height)) {
            canvas[(size_t)row * line_length + (size_t)column] = 'O';
        }
    }
}
