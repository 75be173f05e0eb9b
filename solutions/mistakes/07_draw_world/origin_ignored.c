/* Mistake: The picture always starts at (0,0).
 * Expect: origin-ignored
 * Nudge: What if the view does not start at (0,0)? */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t next = 0;
    for (size_t row = 0; row < view.height; row++) {
        for (size_t column = 0; column < view.width; column++) {
            const posn cell = {column, row};
            canvas[next++] = cell_list_contains(world, cell) ? 'O' : '.';
        }
        canvas[next++] = '\n';
    }
    canvas[next] = '\0';
}
