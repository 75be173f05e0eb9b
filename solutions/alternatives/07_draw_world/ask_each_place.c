/* Asks the world about each place in turn, moving a pointer along. */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    for (size_t row = 0; row < view.height; row++) {
        for (size_t column = 0; column < view.width; column++) {
            const posn offset = {(int64_t)column, (int64_t)row};
            const posn cell = posn_shift(view.origin, offset);
            *canvas++ = cell_list_contains(world, cell) ? 'O' : '.';
        }
        *canvas++ = '\n';
    }
    *canvas = '\0';
}
