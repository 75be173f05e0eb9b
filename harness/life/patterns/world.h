/* What reading, writing and showing need to do with a list of cells. */
#ifndef LIFE_PATTERNS_WORLD_H
#define LIFE_PATTERNS_WORLD_H

#include "life/patterns/pattern.h"

/* A run_fn that appends to the cell_list `list`. */
bool world_add_run(posn start, uint64_t length, void *list);

/* Makes a world of cells that world_add_run gathered, by dropping repeats. */
void world_drop_repeats(cell_list *cells);

/* Sorts in reading order: by y, then by x. */
void world_sort_rows(cell_list *world);

/* How many cells of a sorted world lie side by side, from item `first` on. */
size_t world_run_length(const cell_list *world, size_t first);

/* The smallest rectangle that holds every cell; 0 by 0 if there is none. */
viewport world_bounds(const cell_list *world);

/* The smallest rectangle that holds both. One that is 0 by 0 adds nothing. */
viewport view_union(viewport a, viewport b);

/* `view` with `margin` more cells on every side. */
viewport view_widen(viewport view, size_t margin);

/* The rectangle of that size whose middle cell is `center`, and the reverse. */
viewport view_around(posn center, size_t width, size_t height);
posn view_center(viewport view);

bool view_has_cell(viewport view, posn cell);
bool view_covers(viewport outer, viewport inner);

#endif
