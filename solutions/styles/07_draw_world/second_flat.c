/* A synthetic answer: one loop over the bytes, with / and %. */
#include "life.h"

static char symbol(const cell_list *world, posn corner, size_t r, size_t c) {
    posn spot = corner;
    spot.x += (int64_t)c;
    spot.y += (int64_t)r;
    return cell_list_contains(world, spot) ? 'O' : '.';
}

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t lineLen = view.width + 1;
    size_t last = canvas_size(view) - 1;
    for (size_t n = 0; n < last; n++) {
        size_t r = n / lineLen;
        size_t c = n % lineLen;
        if (c == view.width) {
            canvas[n] = '\n';
        } else {
            canvas[n] = symbol(world, view.origin, r, c);
        }
    }
    canvas[last] = '\0';
}
