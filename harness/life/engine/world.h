/* What tiles.h keeps hidden. */
#ifndef LIFE_ENGINE_WORLD_H
#define LIFE_ENGINE_WORLD_H

#include "life/engine/rows.h"
#include "life/engine/tile_list.h"
#include "life/engine/tiles.h"

struct tile_world {
    tile_map map;
    tile_kernel *kernel;
    unsigned most_threads;

    /* The tiles of the coming pass and of the one before it. */
    tile_list awake, previous;

    /* The generations in the last pass, or 0 if what it found is out of date.
     */
    unsigned stride;

    tile *last_added; /* where the next run probably goes, or NULL */

    uint64_t tile_steps;
    unsigned threads_used;
};

static inline bool cell_in_range(posn cell) {
    return -COORDINATE_LIMIT < cell.x && cell.x < COORDINATE_LIMIT &&
           -COORDINATE_LIMIT < cell.y && cell.y < COORDINATE_LIMIT;
}

#endif
