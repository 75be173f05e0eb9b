/* Mistake: Newlines go between the lines, so the last line has none.
 * Expect: no-last-newline
 * Nudge: Do you compare the whole string? */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t next = 0;
    for (size_t row = 0; row < view.height; row++) {
        for (size_t column = 0; column < view.width; column++) {
            const posn cell = {view.origin.x + column, view.origin.y + row};
            canvas[next++] = cell_list_contains(world, cell) ? 'O' : '.';
        }
        if (row + 1 < view.height) {
            canvas[next++] = '\n';
        }
    }
    canvas[next] = '\0';
}
