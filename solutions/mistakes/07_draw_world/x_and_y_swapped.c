/* Mistake: The row is added to x and the column to y.
 * Expect: transposed
 * Nudge: Would your picture look different if it were flipped about its
 * diagonal? */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t next = 0;
    for (size_t row = 0; row < view.height; row++) {
        for (size_t column = 0; column < view.width; column++) {
            const posn cell = {view.origin.x + row, view.origin.y + column};
            canvas[next++] = cell_list_contains(world, cell) ? 'O' : '.';
        }
        canvas[next++] = '\n';
    }
    canvas[next] = '\0';
}
