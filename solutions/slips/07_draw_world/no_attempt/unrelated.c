/* A synthetic answer: writes the alphabet. */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    size_t last = canvas_size(view) - 1;
    for (size_t i = 0; i < last; i++) {
        canvas[i] = (char)('a' + i % 26);
    }
    canvas[last] = '\0';
}
