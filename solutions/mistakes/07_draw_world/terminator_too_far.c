/* Mistake: A second NUL is written one byte beyond the canvas.
 * Expect: outside-block past-the-canvas
 * Nudge: Does your canvas have exactly canvas_size(view) bytes? Spare room
 * hides an overflow. */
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
    canvas[next] = '\0';
    canvas[canvas_size(view)] = '\0';
}
