#include "life/engine/world.h"

#include <stdlib.h>

#define FIRST_BUCKET_COUNT 64

/* The multiple of TILE_SIDE at or below `coordinate`. */
static int64_t round_down(int64_t coordinate) {
    const int64_t excess = coordinate % TILE_SIDE; /* negative below zero */
    return coordinate - excess - (excess < 0 ? TILE_SIDE : 0);
}

static posn corner_beside(posn corner, int direction) {
    return (posn){corner.x + (int64_t)(direction % 3 - 1) * TILE_SIDE,
                  corner.y + (int64_t)(direction / 3 - 1) * TILE_SIDE};
}

static int opposite(int direction) {
    return TILE_DIRECTIONS - 1 - direction;
}

static size_t bucket_of(const tile_map *map, posn corner) {
    uint64_t bits = (uint64_t)corner.x * UINT64_C(0xff51afd7ed558ccd);
    bits = (bits ^ bits >> 33) + (uint64_t)corner.y;
    bits = (bits ^ bits >> 33) * UINT64_C(0xc4ceb9fe1a85ec53);
    return (size_t)(bits ^ bits >> 33) & (map->bucket_count - 1);
}

static tile *find(const tile_map *map, posn corner) {
    tile *at = map->length == 0 ? NULL : map->buckets[bucket_of(map, corner)];
    while (at != NULL &&
           (at->corner.x != corner.x || at->corner.y != corner.y)) {
        at = at->next_in_bucket;
    }
    return at;
}

static void insert(tile_map *map, tile *added) {
    tile **bucket = &map->buckets[bucket_of(map, added->corner)];
    added->next_in_bucket = *bucket;
    *bucket = added;
}

/* Keeps at least two buckets for each tile, so that chains stay short. */
static bool make_room(tile_map *map) {
    if (map->length < map->bucket_count / 2) {
        return true;
    }
    tile_map larger = *map;
    larger.bucket_count =
        map->bucket_count == 0 ? FIRST_BUCKET_COUNT : 2 * map->bucket_count;
    larger.buckets = calloc(larger.bucket_count, sizeof(tile *));
    if (larger.buckets == NULL) {
        return false;
    }
    for (tile *at = tile_map_next(map, NULL), *next; at != NULL; at = next) {
        next = tile_map_next(map, at);
        insert(&larger, at);
    }
    free(map->buckets);
    *map = larger;
    return true;
}

static tile *create(tile_map *map, posn corner) {
    if (map->length >= map->limit || !make_room(map)) {
        return NULL;
    }
    tile *made = aligned_alloc(_Alignof(tile), sizeof(tile));
    if (made == NULL) {
        return NULL;
    }
    *made = (tile){.corner = corner};
    insert(map, made);
    map->length++;

    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        tile *beside = find(map, corner_beside(corner, direction));
        made->around[direction] = beside;
        if (beside != NULL) {
            beside->around[opposite(direction)] = made;
        }
    }
    return made;
}

tile *tile_map_obtain(tile_map *map, posn cell) {
    const posn corner = {round_down(cell.x), round_down(cell.y)};
    tile *found = find(map, corner);
    return found != NULL ? found : create(map, corner);
}

tile *tile_map_add_beside(tile_map *map, const tile *from, int direction) {
    return create(map, corner_beside(from->corner, direction));
}

void tile_map_remove(tile_map *map, tile *unwanted) {
    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        if (unwanted->around[direction] != NULL) {
            unwanted->around[direction]->around[opposite(direction)] = NULL;
        }
    }
    tile **link = &map->buckets[bucket_of(map, unwanted->corner)];
    while (*link != unwanted) {
        link = &(*link)->next_in_bucket;
    }
    *link = unwanted->next_in_bucket;
    map->length--;
    free(unwanted);
}

tile *tile_map_next(const tile_map *map, const tile *previous) {
    tile *next = previous == NULL ? NULL : previous->next_in_bucket;
    size_t bucket = previous == NULL ? 0 : bucket_of(map, previous->corner) + 1;
    while (next == NULL && bucket < map->bucket_count) {
        next = map->buckets[bucket++];
    }
    return next;
}

void tile_map_free(tile_map *map) {
    for (tile *at = tile_map_next(map, NULL), *next; at != NULL; at = next) {
        next = tile_map_next(map, at);
        free(at);
    }
    free(map->buckets);
}
