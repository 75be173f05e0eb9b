/* What the engine's tests share: a tile_world held against a list of cells. */
#ifndef KIT_ENGINE_COMPARE_H
#define KIT_ENGINE_COMPARE_H

#include "kit/kit.h"
#include "life.h"
#include "life/engine/kernel.h"
#include "life/engine/tiles.h"

/* The cells of a picture such as ".O./..O/OOO", with its top-left at `origin`,
 * are appended to `cells`. */
void add_picture(cell_list *cells, const char *picture, posn origin);

#define GLIDER ".O./..O/OOO"
#define R_PENTOMINO ".OO/OO./.O."

cell_list random_cells(viewport area, uint64_t seed);

tile_world *tiles_of(const cell_list *cells, tiles_options options);

/* The cells in `view`, or all if that is NULL, in the order they were shown. */
cell_list cells_of(const tile_world *world, const viewport *view);

/* Advances until `*remaining` is 0 or there is an error. */
tiles_status try_advance(tile_world *world, uint64_t *remaining);

/* These fail the test if they cannot go all the way. */
void advance(tile_world *world, uint64_t generations);
void advance_list(cell_list *cells, step_fn step, uint64_t generations);

/* These sort their lists. */
void assert_same_cells(cell_list *actual, cell_list *expected);
void assert_holds(const tile_world *world, cell_list *expected);

#endif
