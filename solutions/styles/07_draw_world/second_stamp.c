/* A synthetic answer: fills each line with dots, then stamps it. */
#include "life.h"
#include <string.h>

void draw_world(const cell_list *world, viewport view, char *canvas) {
    char *line = canvas;
    int64_t min_x = view.origin.x;
    int64_t max_x = min_x + (int64_t)view.width - 1;
    int64_t cur_y = view.origin.y;
    size_t lines_left = view.height;

    while (lines_left > 0) {
        memset(line, '.', view.width);
        for (size_t i = 0; i < world->length; i++) {
            const posn *p = &world->items[i];
            if (p->y != cur_y)
                continue;
            if (p->x < min_x || p->x > max_x)
                continue;
            line[p->x - min_x] = 'O';
        }
        line[view.width] = '\n';
        line += view.width + 1;
        cur_y++;
        lines_left--;
    }
    *line = 0;
}
