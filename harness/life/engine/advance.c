/* Which tiles to compute. A pass takes the awake tiles forward by one stride,
 * which is usually four generations.
 *
 * If a pass changes nothing within reach of a tile, another pass of the same
 * stride would find the same cells and give the same answer. So that tile
 * sleeps until a neighbour disturbs it. Whatever is still, or has period 2 or
 * 4, therefore costs nothing, and an empty tile that sleeps can be freed. */
#include "life/engine/tiles.h"

/* About two milliseconds of work. */
#define TILES_PER_CALL 16384

/* Wakes the tiles that `source` disturbs, making any that do not exist. */
static bool wake_around(tile_world *world, const tile *source) {
    for (tile_directions left = source->disturbs; left != 0; left &= left - 1) {
        const int direction = __builtin_ctz(left); /* the lowest bit set */
        if (source->around[direction] == NULL &&
            !tile_add_beside(world, source, direction)) {
            return false;
        }
        tile *const beside = source->around[direction];
        if (!beside->awake) {
            beside->awake = true;
            world->awake.items[world->awake.length++] = beside;
        }
    }
    return true;
}

/* Forgets what was asleep, by taking every live cell to have just changed. */
static void disturb_everything(tile_world *world) {
    for (size_t i = 0; i < world->all.length; i++) {
        tile *const at = world->previous.items[i] = world->all.items[i];
        const uint64_t *rows = tile_rows(at);
        at->awake = false;
        at->disturbs = tile_reach(
            rows_merged(rows, TILE_MARGIN), rows_merged(rows, TILE_SIDE),
            rows_merged(rows + TILE_SIDE - TILE_MARGIN, TILE_MARGIN));
    }
    world->previous.length = world->all.length;
    tile_list_sort(&world->previous); /* Neighbours then meet in the cache. */
}

/* Fills world->awake from what the previous pass changed. */
static bool plan_pass(tile_world *world, unsigned stride) {
    if (stride != world->stride) {
        disturb_everything(world);
    }
    world->awake.length = 0;
    for (size_t i = 0; i < world->previous.length; i++) {
        if (!wake_around(world, world->previous.items[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < world->previous.length; i++) {
        tile *at = world->previous.items[i];
        if (!at->awake && rows_merged(tile_rows(at), TILE_SIDE) == 0) {
            tile_remove(world, at);
        }
    }
    return true;
}

/* Turns the sheets over. Until now the pass has changed no cell, which is why
 * a failure leaves a whole generation behind. */
static void commit_pass(tile_world *world) {
    for (size_t i = 0; i < world->awake.length; i++) {
        tile *at = world->awake.items[i];
        at->front = !at->front;
        at->awake = false;
    }
    const tile_list spare = world->previous;
    world->previous = world->awake;
    world->awake = spare;
}

bool tiles_advance(tile_world *world, uint64_t *remaining) {
    world->last_added = NULL; /* It may be freed. */
    for (size_t work = 0; *remaining > 0 && work < TILES_PER_CALL;
         work += 1 + world->previous.length) {
        const unsigned stride =
            *remaining < TILE_MARGIN ? (unsigned)*remaining : TILE_MARGIN;
        if (!plan_pass(world, stride)) {
            world->stride = 0;
            return false;
        }
        world->stride = stride;
        threads_run(world);
        /* With every tile asleep, all later passes of this stride are alike. */
        *remaining = world->awake.length == 0 ? *remaining % stride
                                              : *remaining - stride;
        commit_pass(world);
    }
    return true;
}
