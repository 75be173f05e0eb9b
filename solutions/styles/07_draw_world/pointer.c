/* A synthetic answer: while loops over coordinates, and a moving pointer. */
#include "life.h"

static char symbol(const cell_list *world, int64_t x, int64_t y) {
    posn p = {x, y};
    return cell_list_contains(world, p) ? 'O' : '.';
}

void draw_world(const cell_list *world, viewport view, char *canvas) {
    int64_t right = view.origin.x + (int64_t)view.width;
    int64_t bottom = view.origin.y + (int64_t)view.height;
    char *pen = canvas;
    int64_t x = view.origin.x;
    int64_t y = view.origin.y;
    while (y < bottom) {
        while (x < right) {
            *pen++ = symbol(world, x, y);
            x++;
        }
        *pen++ = '\n';
        x = view.origin.x;
        y++;
    }
    *pen = '\0';
}
