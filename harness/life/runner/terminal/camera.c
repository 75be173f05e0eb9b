#include "life/runner/terminal/player.h"

enum { BRAILLE_ZOOM = 2, MAX_ZOOM = 62 };

glyph_shape camera_glyph(const camera *view) {
    static const glyph_shape shapes[] = {{1, 1, 2}, {1, 2, 1}, {2, 4, 1}};
    return shapes[view->zoom < BRAILLE_ZOOM ? view->zoom : BRAILLE_ZOOM];
}

static unsigned halvings(const camera *view) {
    return view->zoom > BRAILLE_ZOOM ? view->zoom - BRAILLE_ZOOM : 0;
}

int64_t camera_scale(const camera *view) {
    return INT64_C(1) << halvings(view);
}

posn camera_dot(const camera *view, posn cell) {
    /* Unlike division, a shift rounds negative numbers down too. */
    return (posn){cell.x >> halvings(view), cell.y >> halvings(view)};
}

viewport camera_dots(const camera *view) {
    const glyph_shape glyph = camera_glyph(view);
    return view_around(camera_dot(view, view->center),
                       view->columns / glyph.columns * glyph.across,
                       view->rows * glyph.down);
}

bool camera_shows(const camera *view, viewport cells) {
    const viewport dots = camera_dots(view);
    return cells.width == 0 ||
           (view_has_cell(dots, camera_dot(view, cells.origin)) &&
            view_has_cell(dots, camera_dot(view, view_last(cells))));
}

void camera_fit(camera *view, viewport cells, unsigned closest) {
    view->center = cells.width == 0 ? view->center : view_center(cells);
    view->zoom = closest;
    while (view->zoom < MAX_ZOOM && !camera_shows(view, cells)) {
        view->zoom++;
    }
}

void camera_zoom(camera *view, bool closer) {
    if (closer ? view->zoom > 0 : view->zoom < MAX_ZOOM) {
        view->zoom = closer ? view->zoom - 1 : view->zoom + 1;
    }
}

void camera_pan(camera *view, posn direction) {
    const viewport dots = camera_dots(view);
    view->center =
        camera_move(view, view->center,
                    (posn){direction.x * (int64_t)(dots.width / 8 + 1),
                           direction.y * (int64_t)(dots.height / 8 + 1)});
}

static int64_t move_within_limit(int64_t from, int64_t dots, int64_t scale) {
    const int64_t edge =
        dots < 0 ? -PATTERN_MAX_COORDINATE : PATTERN_MAX_COORDINATE;
    const int64_t room = (edge - from) / scale;
    return (dots < 0 ? dots < room : dots > room) ? edge : from + dots * scale;
}

posn camera_move(const camera *view, posn cell, posn dots) {
    return (posn){move_within_limit(cell.x, dots.x, camera_scale(view)),
                  move_within_limit(cell.y, dots.y, camera_scale(view))};
}
