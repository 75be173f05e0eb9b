/* Mistake: Live cells are drawn with the digit 0.
 * Expect: digit-zero
 * Nudge: Is there a live cell in any of your pictures? */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t next = 0;
    for (size_t row = 0; row < view.height; row++) {
        for (size_t column = 0; column < view.width; column++) {
            const posn cell = {view.origin.x + column, view.origin.y + row};
            canvas[next++] = cell_list_contains(world, cell) ? '0' : '.';
        }
        canvas[next++] = '\n';
    }
    canvas[next] = '\0';
}
