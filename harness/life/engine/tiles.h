/* The bits engine: a world on the infinite plane, kept as square tiles of bits
 * and advanced with bitwise_rule. handouts/10_bitwise_rule.md walks through it.
 * One world must not be used from two threads at once, and the caller must keep
 * its cells within COORDINATE_LIMIT. Functions that return false have run out
 * of memory, or reached the world's limit. */
#ifndef LIFE_ENGINE_TILES_H
#define LIFE_ENGINE_TILES_H

#include "life/cells.h"
#include "life/engine/kernel.h"

#define TILES_MAX_THREADS 64

/* A place that has no tile is empty. */
typedef struct tile {
    /* The present rows are sheets[front]. The next are written to the other
     * sheet, so that neighbours can go on reading these meanwhile. */
    _Alignas(64) uint64_t sheets[2][TILE_SIDE];
    struct tile *around[TILE_DIRECTIONS]; /* NULL where there is none */
    unsigned char front;
    bool awake;
    tile_directions disturbs; /* what the kernel last returned */
    posn corner;              /* of its top-left cell */
    size_t index;             /* in the world's list of all */
    struct tile *next_in_bucket;
} tile;

/* It has room for every tile of its world, so adding one cannot fail. */
typedef struct {
    tile **items;
    size_t length;
} tile_list;

/* `{0}` is an empty world. Its user may set the first three members. */
typedef struct {
    size_t most_threads; /* 0 counts as 1; up to TILES_MAX_THREADS are used */
    size_t most_bytes;   /* of tiles; 0 for no limit */
    tile_kernel *kernel; /* NULL for the fastest that this processor can run */

    tile_list all;
    tile_list awake, previous; /* of this pass, and of the one before it */
    tile **buckets;            /* a hash table with chaining */
    size_t capacity;           /* of those four arrays: 0 or a power of two */
    unsigned stride;  /* generations in the last pass; 0 after other changes */
    tile *last_added; /* where the next run probably goes, or NULL */
} tile_world;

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
bool tiles_cells(tile_world *world, const viewport *view, cell_list *out);

/* Leaves an empty world, with the same first three members. */
void tiles_free(tile_world *world);

/* The rest is for the engine's own files. */

static inline const uint64_t *tile_rows(const tile *of) {
    return of->sheets[of->front];
}

/* The columns that hold a cell in any of `count` rows. */
static inline uint64_t rows_merged(const uint64_t *rows, int count) {
    uint64_t columns = 0;
    for (int y = 0; y < count; y++) {
        columns |= rows[y];
    }
    return columns;
}

/* Makes from->around[direction], empty and asleep, where there is none yet. */
bool tile_add_beside(tile_world *world, const tile *from, int direction);

/* Unlinks the tile and frees it. */
void tile_remove(tile_world *world, tile *unwanted);

/* Into reading order. */
void tile_list_sort(tile_list *list);

/* Runs the kernel on the awake tiles, on several threads if there are enough.
 * It fills their back sheets and `disturbs`, and changes no cell. */
void threads_run(tile_world *world);

#endif
