/* What tiles.h keeps hidden. */
#ifndef LIFE_ENGINE_WORLD_H
#define LIFE_ENGINE_WORLD_H

#include "life/engine/kernel.h"
#include "life/engine/tiles.h"

/* The columns that hold a cell in any of `count` rows. */
static inline uint64_t rows_merged(const uint64_t *rows, int count) {
    uint64_t columns = 0;
    for (int y = 0; y < count; y++) {
        columns |= rows[y];
    }
    return columns;
}

/* tile_map.c: the tiles of a world: made, found by place, linked to each other
 * and freed. A place that has no tile is empty. */

typedef struct tile tile;

struct tile {
    /* The present rows are sheets[front]. The next are written to the other
     * sheet, so that neighbours can go on reading these meanwhile. */
    _Alignas(64) uint64_t sheets[2][TILE_SIDE];
    tile *around[TILE_DIRECTIONS]; /* NULL where there is none */
    unsigned char front;
    bool awake;
    tile_directions disturbs; /* what the kernel last returned */
    posn corner;              /* of its top-left cell */
    tile *next_in_bucket;
};

/* A hash table with chaining. `{.limit = N}` is an empty map. */
typedef struct {
    tile **buckets;
    size_t bucket_count; /* 0 or a power of two */
    size_t length, limit;
} tile_map;

static inline const uint64_t *tile_rows(const tile *of) {
    return of->sheets[of->front];
}

/* The tile that holds `cell`, made empty and asleep if there was none. NULL if
 * memory ran out or the map is at its limit. */
tile *tile_map_obtain(tile_map *map, posn cell);

/* Likewise, for a place where from->around[direction] is NULL. */
tile *tile_map_add_beside(tile_map *map, const tile *from, int direction);

/* Unlinks the tile and frees it. */
void tile_map_remove(tile_map *map, tile *unwanted);

/* Goes through the tiles in no particular order, from NULL to NULL. */
tile *tile_map_next(const tile_map *map, const tile *previous);

void tile_map_free(tile_map *map);

/* tile_list.c: a list of tiles that it does not own. `{0}` is empty. */

typedef struct {
    tile **items;
    size_t length, capacity;
} tile_list;

/* Returns false, with the list as it was, if memory ran out. */
bool tile_list_push(tile_list *list, tile *added);

/* Into reading order: by y, then by x. */
void tile_list_sort(tile_list *list);

struct tile_world {
    tile_map map;
    tile_kernel *kernel;
    unsigned most_threads;

    /* The tiles of the coming pass and of the one before it. */
    tile_list awake, previous;

    unsigned
        stride; /* generations in the last pass; 0 after any other change */
    tile *last_added; /* where the next run probably goes, or NULL */
};

/* threads.c: runs the kernel on the awake tiles, on several threads if there
 * are enough. It fills their back sheets and `disturbs`, and nothing else. */
void threads_run(const tile_world *world);

#endif
