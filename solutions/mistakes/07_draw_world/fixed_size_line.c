/* Mistake: Each line is built in a local array of 80 characters.
 * Expect: outside-variable fixed-size-array
 * Nudge: What if the view is a few hundred cells wide? */
#include "life.h"

#include <string.h>

void draw_world(const cell_list *world, viewport view, char *canvas) {
    for (size_t row = 0; row < view.height; row++) {
        char line[80];
        for (size_t column = 0; column < view.width; column++) {
            const posn cell = {view.origin.x + column, view.origin.y + row};
            line[column] = cell_list_contains(world, cell) ? 'O' : '.';
        }
        line[view.width] = '\n';
        memcpy(canvas, line, view.width + 1);
        canvas += view.width + 1;
    }
    *canvas = '\0';
}
