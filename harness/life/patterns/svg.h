/* Figures in SVG. They use no ids and no style sheet, so any number of them can
 * be put into one page. Worlds are sorted in place, as write.h's are. */
#ifndef LIFE_PATTERNS_SVG_H
#define LIFE_PATTERNS_SVG_H

#include "life/patterns/pattern.h"

#define SVG_LIVE "#1f3a5f"
#define SVG_BORN "#b7e4c0"
#define SVG_PAPER "#ffffff"

/* The cells of `world` that lie in `view`. */
void svg_world(FILE *to, cell_list *world, viewport view);

/* A write_fn: svg_world, of the bounding box and a margin. */
void write_svg(FILE *to, cell_list *world);

/* Shows the `count` worlds in turn, for ever, as generation 0, 1, 2, ... A
 * viewer that does not animate shows the first. */
void svg_animation(FILE *to, cell_list *worlds, size_t count, viewport view,
                   unsigned milliseconds_each);

/* The parts, for other figures: begin, then any cells and digits, then end. */
void svg_begin(FILE *to, viewport view, const char *title);
void svg_cells(FILE *to, viewport view, cell_list *cells, const char *color);
void svg_digit(FILE *to, viewport view, posn cell, int digit,
               const char *color);
void svg_end(FILE *to, viewport view);

#endif
