#include "life.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const viewport view = {.origin = {0, 0}, .width = 3, .height = 3};
    char *const picture = malloc(canvas_size(view));
    cell_list glider = {0};

    if (picture != NULL && world_glider(&glider)) {
        draw_world(&glider, view, picture);
        printf("%s", picture);
    }

    cell_list_free(&glider);
    free(picture);
    return 0;
}
