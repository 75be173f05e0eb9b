/* The tiles of a world: made, found by place, filled, linked and freed. */
#include "life/engine/tiles.h"

#include "life/patterns/pattern.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 64

static posn corner_beside(posn corner, int direction) {
    return (posn){corner.x + (int64_t)(direction % 3 - 1) * TILE_SIDE,
                  corner.y + (int64_t)(direction / 3 - 1) * TILE_SIDE};
}

static int opposite(int direction) {
    return TILE_DIRECTIONS - 1 - direction;
}

/* The link to the tile at `corner`, or else the NULL that ends its chain. */
static tile **link_to(const tile_world *world, posn corner) {
    uint64_t bits = (uint64_t)corner.x * UINT64_C(0xff51afd7ed558ccd);
    bits = (bits ^ bits >> 33) + (uint64_t)corner.y;
    bits = (bits ^ bits >> 33) * UINT64_C(0xc4ceb9fe1a85ec53);
    tile **link = &world->buckets[(bits ^ bits >> 33) & (world->capacity - 1)];
    while (*link != NULL && !posn_equal((*link)->corner, corner)) {
        link = &(*link)->next_in_bucket;
    }
    return link;
}

/* Keeps at least two buckets for each tile, so that chains stay short. */
static bool make_room(tile_world *world) {
    if (world->all.length < world->capacity / 2) {
        return true;
    }
    const size_t capacity =
        world->capacity == 0 ? FIRST_CAPACITY : 2 * world->capacity;
    tile ***const arrays[] = {&world->all.items, &world->awake.items,
                              &world->previous.items, &world->buckets};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        tile **const grown = realloc(*arrays[i], capacity * sizeof(tile *));
        if (grown == NULL) {
            return false;
        }
        *arrays[i] = grown;
    }
    world->capacity = capacity;
    memset(world->buckets, 0, capacity * sizeof(tile *));
    for (size_t i = 0; i < world->all.length; i++) {
        tile *const moved = world->all.items[i];
        moved->next_in_bucket = NULL;
        *link_to(world, moved->corner) = moved;
    }
    return true;
}

static tile *create(tile_world *world, posn corner) {
    const bool is_full = world->most_bytes > 0 &&
                         world->all.length >= world->most_bytes / sizeof(tile);
    tile *const made = !is_full && make_room(world)
                           ? aligned_alloc(_Alignof(tile), sizeof(tile))
                           : NULL;
    if (made == NULL) {
        return NULL;
    }
    *made = (tile){.corner = corner, .index = world->all.length};
    world->all.items[world->all.length++] = made;
    *link_to(world, corner) = made;

    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        tile *const beside = *link_to(world, corner_beside(corner, direction));
        made->around[direction] = beside;
        if (beside != NULL) {
            beside->around[opposite(direction)] = made;
        }
    }
    return made;
}

bool tile_add_beside(tile_world *world, const tile *from, int direction) {
    return create(world, corner_beside(from->corner, direction)) != NULL;
}

void tile_remove(tile_world *world, tile *unwanted) {
    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        if (unwanted->around[direction] != NULL) {
            unwanted->around[direction]->around[opposite(direction)] = NULL;
        }
    }
    *link_to(world, unwanted->corner) = unwanted->next_in_bucket;
    tile *const last = world->all.items[--world->all.length];
    last->index = unwanted->index;
    world->all.items[last->index] = last;
    free(unwanted);
}

/* The multiple of TILE_SIDE at or below `coordinate`. */
static int64_t round_down(int64_t coordinate) {
    const int64_t excess = coordinate % TILE_SIDE; /* negative below zero */
    return coordinate - excess - (excess < 0 ? TILE_SIDE : 0);
}

/* The tile that holds `cell`, which is made if need be. NULL on failure. */
static tile *holder_of(tile_world *world, posn cell) {
    tile *const last = world->last_added;
    if (last != NULL && (uint64_t)(cell.x - last->corner.x) < TILE_SIDE &&
        (uint64_t)(cell.y - last->corner.y) < TILE_SIDE) {
        return last;
    }
    const posn corner = {round_down(cell.x), round_down(cell.y)};
    tile *const found = world->capacity == 0 ? NULL : *link_to(world, corner);
    return found != NULL ? found : create(world, corner);
}

bool tiles_add_run(tile_world *world, posn first, uint64_t length) {
    world->stride = 0;
    while (length > 0) {
        tile *const holder = world->last_added = holder_of(world, first);
        if (holder == NULL) {
            return false;
        }
        const uint64_t column = (uint64_t)(first.x - holder->corner.x);
        const uint64_t room = TILE_SIDE - column;
        const uint64_t taken = length < room ? length : room;
        holder->sheets[holder->front][first.y - holder->corner.y] |=
            ((UINT64_C(1) << taken) - 1) << (TILE_MARGIN + column);
        first.x += (int64_t)taken;
        length -= taken;
    }
    return true;
}

static int compare_places(const void *a, const void *b) {
    return compare_rows(&(*(tile *const *)a)->corner,
                        &(*(tile *const *)b)->corner);
}

void tile_list_sort(tile_list *list) {
    if (list->length > 1) {
        qsort(list->items, list->length, sizeof(tile *), compare_places);
    }
}

void tiles_free(tile_world *world) {
    for (size_t i = 0; i < world->all.length; i++) {
        free(world->all.items[i]);
    }
    free(world->all.items);
    free(world->awake.items);
    free(world->previous.items);
    free(world->buckets);
    *world = (tile_world){world->most_threads, world->most_bytes,
                          .kernel = world->kernel};
}
