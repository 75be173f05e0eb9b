#include "life/runner/terminal/player.h"

#include "life/steps.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_GLYPH_BYTES = 6 };

/* Fills `dots` with the world as it looks from afar: a cell for each dot on the
 * screen that has life in it. */
static bool shrink(const cell_list *world, const camera *view,
                   cell_list *dots) {
    const viewport shown = camera_dots(view);
    bool *const listed = calloc(canvas_size(shown), sizeof *listed);
    bool ok = listed != NULL;
    for (size_t i = 0; ok && i < world->length; i++) {
        const posn dot = camera_dot(view, world->items[i]);
        if (view_has_cell(shown, dot)) {
            bool *const entry =
                &listed[(size_t)(dot.x - shown.origin.x) * shown.height +
                        (size_t)(dot.y - shown.origin.y)];
            ok = *entry || cell_list_push(dots, dot);
            *entry = true;
        }
    }
    free(listed);
    return ok;
}

/* The live dots of the glyph whose top-left dot is at `corner`, as bits in the
 * order of Unicode's braille. Those of a half block are the first two. */
static unsigned dots_at(const char *corner, size_t stride, glyph_shape glyph) {
    static const unsigned bits[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    unsigned dots = 0;
    for (size_t y = 0; y < glyph.down; y++) {
        for (size_t x = 0; x < glyph.across; x++) {
            dots |= corner[y * stride + x] == 'O' ? bits[y][x] : 0;
        }
    }
    return dots;
}

/* Writes the glyph at `to`, and returns where the next one goes. */
static char *put_glyph(char *to, unsigned dots, unsigned zoom, bool unicode) {
    static const char *const whole[2][2] = {{". ", "O "}, {"· ", "██"}};
    static const char *const halves[2][4] = {{" ", "'", ",", ":"},
                                             {" ", "▀", "▄", "█"}};
    if (zoom < 2) {
        return stpcpy(to, (zoom == 0 ? whole[unicode] : halves[unicode])[dots]);
    }
    if (!unicode || dots == 0) {
        return stpcpy(
            to, (const char[]){" .:+*oO#@"[__builtin_popcount(dots)], '\0'});
    }
    /* U+2800 plus the dots, in UTF-8. */
    return stpcpy(to, (const char[]){'\xe2', (char)(0xa0 | dots >> 6),
                                     (char)(0x80 | (dots & 0x3f)), '\0'});
}

static void put_rows(const char *canvas, const camera *view, char *line,
                     row_fn put) {
    const glyph_shape glyph = camera_glyph(view);
    const size_t width = camera_dots(view).width;
    for (size_t row = 0; row < view->rows; row++) {
        const char *const top = canvas + row * glyph.down * (width + 1);
        char *end = line;
        for (size_t x = 0; x < width; x += glyph.across) {
            end = put_glyph(end, dots_at(top + x, width + 1, glyph), view->zoom,
                            view->unicode);
        }
        put(row, line);
    }
}

bool picture_draw(const cell_list *world, const camera *view, row_fn put) {
    const viewport shown = camera_dots(view);
    const bool is_afar = camera_scale(view) > 1;
    char *const canvas = calloc(canvas_size(shown), 1);
    char *const line = calloc(view->columns + 1, MAX_GLYPH_BYTES);
    cell_list dots = {0};
    const bool ok = canvas != NULL && line != NULL &&
                    (!is_afar || shrink(world, view, &dots));
    if (ok) {
        draw_world(is_afar ? &dots : world, shown, canvas);
        put_rows(canvas, view, line, put);
    }
    cell_list_free(&dots);
    free(line);
    free(canvas);
    return ok;
}
