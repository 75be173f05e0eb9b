/* The tiles of a world: made, found by place, linked to each other and freed.
 * A place that has no tile is empty. */
#ifndef LIFE_ENGINE_TILE_MAP_H
#define LIFE_ENGINE_TILE_MAP_H

#include "life/cells.h"
#include "life/engine/kernel.h"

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
    int64_t extent; /* the largest |x| or |y| that a corner has had */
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

#endif
