/* Which part of the plane is on the screen, and how large.
 *
 * The screen is a grid of dots. At zoom 0 a dot is two characters wide, at 1 a
 * character holds two dots, and from 2 on it holds eight. Up to there a dot is
 * a cell; each zoom beyond doubles the side of the square that it stands for.
 */
#ifndef LIFE_RUNNER_TERMINAL_CAMERA_H
#define LIFE_RUNNER_TERMINAL_CAMERA_H

#include "life/cells.h"

typedef struct {
    posn center; /* a cell */
    unsigned zoom;
    size_t columns, rows; /* of characters */
} camera;

/* How many dots across and down are drawn as one glyph, and how many columns
 * that takes. */
typedef struct {
    size_t across, down, columns;
} glyph_shape;

glyph_shape camera_glyph(const camera *view);

/* The side of the square of cells that a dot stands for. */
int64_t camera_scale(const camera *view);

posn camera_dot(const camera *view, posn cell);

/* The dots that are on the screen. */
viewport camera_dots(const camera *view);

bool camera_shows(const camera *view, viewport cells);

/* Centres on `cells`, at the closest zoom from `closest` on that shows all. */
void camera_fit(camera *view, viewport cells, unsigned closest);

void camera_zoom(camera *view, bool closer);

/* Moves an eighth of the screen in `direction`, whose x and y are -1, 0 or 1.
 */
void camera_pan(camera *view, posn direction);

/* `cell`, moved by that many dots, but not past PATTERN_MAX_COORDINATE. */
posn camera_move(const camera *view, posn cell, posn dots);

#endif
