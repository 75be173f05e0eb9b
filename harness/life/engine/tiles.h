/* The bits engine: a world on the infinite plane, kept as square tiles of bits
 * and advanced with bitwise_rule. handouts/10_bitwise_rule.md walks through it.
 * One world must not be used from two threads at once, and the caller must keep
 * its cells within COORDINATE_LIMIT. Functions that return false have run out
 * of memory, or reached memory_limit. */
#ifndef LIFE_ENGINE_TILES_H
#define LIFE_ENGINE_TILES_H

#include "life/cells.h"

#define TILES_MAX_THREADS 64

typedef struct tile_world tile_world;

/* `{0}` asks for the defaults. */
typedef struct {
    unsigned threads;    /* at most; 0 for one per core. Small worlds use one */
    size_t memory_limit; /* bytes of tiles; 0 for no limit */
} tiles_options;

/* An empty world, or NULL if memory ran out. */
tile_world *tiles_create(tiles_options options);

/* NULL does no harm. */
void tiles_free(tile_world *world);

/* Makes `length` cells live, from `first` rightward. Runs may come in any order
 * and at any time, and may overlap. A failure may have added some. */
bool tiles_add_run(tile_world *world, posn first, uint64_t length);

/* Advances by some of the `*remaining` generations, and subtracts those from
 * it. Call it until none remain: it returns after a few milliseconds, or after
 * four generations if they take longer, so that the caller can show progress.
 * Ask for all that you want, since single generations cost more each.
 *
 * After a failure the world is the last generation that could be computed, and
 * `*remaining` says which that is. */
bool tiles_advance(tile_world *world, uint64_t *remaining);

uint64_t tiles_population(const tile_world *world);

/* The smallest rectangle that holds every cell; 0 by 0 if there is none. */
viewport tiles_bounds(const tile_world *world);

/* Appends the cells of the tiles that meet `view`, or of all if that is NULL,
 * in reading order: by y, then by x. The caller frees `out` either way. */
bool tiles_cells(const tile_world *world, const viewport *view, cell_list *out);

#endif
