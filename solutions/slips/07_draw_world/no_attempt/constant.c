/* A synthetic answer: always the empty string. */
#include "life.h"

void draw_world(const cell_list *world, viewport view, char *canvas) {
    canvas[0] = '\0';
}
