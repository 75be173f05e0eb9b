/* Step 07: a picture of the world, as a string.
 *
 * Write view.height lines of view.width characters to `canvas`: 'O' for a live
 * cell, '.' for a dead one. End each line with '\n', and the string with '\0'.
 * Leave out the cells that are outside `view`.
 *
 * Read handouts/07_draw_world.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    TODO(world, view, canvas);
}
