/* Questions about the rows of one tile, which are laid out as kernel.h says. */
#ifndef LIFE_ENGINE_ROWS_H
#define LIFE_ENGINE_ROWS_H

#include "life/cells.h"
#include "life/engine/kernel.h"

/* The columns that hold a cell in any of `count` rows. */
static inline uint64_t rows_merged(const uint64_t *rows, int count) {
    uint64_t columns = 0;
    for (int y = 0; y < count; y++) {
        columns |= rows[y];
    }
    return columns;
}

/* Finds the top-left and bottom-right corners of the cells of a tile that lies
 * at `corner`. Returns false if it has none. */
static inline bool rows_bounds(const uint64_t rows[TILE_SIDE], posn corner,
                               posn *low, posn *high) {
    const uint64_t columns = rows_merged(rows, TILE_SIDE) >> TILE_MARGIN;
    if (columns == 0) {
        return false;
    }
    int top = 0;
    while (rows[top] == 0) {
        top++;
    }
    int bottom = TILE_SIDE - 1;
    while (rows[bottom] == 0) {
        bottom--;
    }
    /* These count the zeros below the lowest 1 and above the highest. */
    *low = (posn){corner.x + __builtin_ctzll(columns), corner.y + top};
    *high = (posn){corner.x + 63 - __builtin_clzll(columns), corner.y + bottom};
    return true;
}

#endif
