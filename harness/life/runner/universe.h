/* A world and the engine that advances it, the same to use whichever that is.
 * The list and hash engines go through run_life; bits keeps its own tiles. */
#ifndef LIFE_RUNNER_UNIVERSE_H
#define LIFE_RUNNER_UNIVERSE_H

#include "life/engine/tiles.h"

typedef enum { ENGINE_LIST, ENGINE_HASH, ENGINE_BITS } engine_kind;

/* To start one, set `engine` and `tiling` and leave the rest 0. Functions
 * that return false leave the reason, a clause, in `failure`. */
typedef struct {
    engine_kind engine;
    tiles_options tiling;
    uint64_t generation;
    const char *failure;
    cell_list cells;   /* of list and hash */
    tile_world *tiles; /* of bits; NULL until it has had a cell */
} universe;

/* Called now and then during a run, with `world` up to date. Returns whether
 * to go on. */
typedef bool (*progress_fn)(const universe *world, void *context);

/* A run_fn for a universe. Call universe_loaded after the last run. */
bool universe_add_run(posn start, uint64_t length, void *world);
void universe_loaded(universe *world);

/* Advances to generation `goal`, or until `progress` says to stop. That may be
 * NULL, and is not asked until there has been some progress. */
bool universe_advance(universe *world, uint64_t goal, progress_fn progress,
                      void *context);

uint64_t universe_population(const universe *world);
viewport universe_bounds(const universe *world);

/* Fills the empty list `out` with the cells in `view`, or all if that is NULL,
 * and perhaps with more. The caller frees `out` either way. */
bool universe_cells(universe *world, const viewport *view, cell_list *out);

/* Whether the list engine would need seconds or more for that much work. */
bool is_slow_work(engine_kind engine, uint64_t population,
                  uint64_t generations);

/* Leaves an empty universe at generation 0, with the same engine. */
void universe_free(universe *world);

#endif
