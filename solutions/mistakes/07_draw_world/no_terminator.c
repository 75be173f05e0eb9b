/* Mistake: The final NUL is never written.
 * Expect: no-nul
 * Nudge: Is your canvas already full of zeros before the call? Fill it with
 * something else. */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t next = 0;
    for (size_t row = 0; row < view.height; row++) {
        for (size_t column = 0; column < view.width; column++) {
            const posn cell = {view.origin.x + column, view.origin.y + row};
            canvas[next++] = cell_list_contains(world, cell) ? 'O' : '.';
        }
        canvas[next++] = '\n';
    }
}
