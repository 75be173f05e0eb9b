#include "life.h"
void draw_world(const cell_list *world, viewport view, char *canvas) {
    for (size_t y = 0; y < view.height; y++) {
        for (size_t x = 0; x < view.width; x++)
            *canvas++ = cell_list_contains(world, (posn){view.origin.x + x, view.origin.y + y}) ? 'O' : '.';
        *canvas++ = '/n';
    }
    *canvas = '\0';
}
