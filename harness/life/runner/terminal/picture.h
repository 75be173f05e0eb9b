/* Putting a world on the screen. The drawing itself is draw_world's. */
#ifndef LIFE_RUNNER_TERMINAL_PICTURE_H
#define LIFE_RUNNER_TERMINAL_PICTURE_H

#include "life/runner/terminal/camera.h"

/* Fills the first view->rows rows. Returns false if memory ran out. */
bool picture_draw(const cell_list *world, const camera *view, bool unicode);

#endif
