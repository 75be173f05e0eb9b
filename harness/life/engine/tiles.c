/* Making a world and putting cells into it. */
#include "life/engine/world.h"

#include <stdlib.h>
#include <unistd.h>

static tile_kernel *best_kernel(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return tile_kernel_avx2;
    }
#endif
    return tile_kernel_portable;
}

static unsigned thread_limit(unsigned asked) {
    const long wanted = asked > 0 ? (long)asked : sysconf(_SC_NPROCESSORS_ONLN);
    if (wanted < 1) {
        return 1;
    }
    return wanted < TILES_MAX_THREADS ? (unsigned)wanted : TILES_MAX_THREADS;
}

tile_world *tiles_create(tiles_options options) {
    const size_t bytes = options.memory_limit;
    tile_world *world = malloc(sizeof *world);
    if (world != NULL) {
        *world = (tile_world){
            .map = {.limit = bytes > 0 ? bytes / sizeof(tile) : SIZE_MAX},
            .kernel = best_kernel(),
            .most_threads = thread_limit(options.threads),
        };
    }
    return world;
}

void tiles_free(tile_world *world) {
    if (world != NULL) {
        tile_map_free(&world->map);
        free(world->awake.items);
        free(world->previous.items);
        free(world);
    }
}

static bool holds(const tile *holder, posn cell) {
    return holder != NULL &&
           (uint64_t)(cell.x - holder->corner.x) < TILE_SIDE &&
           (uint64_t)(cell.y - holder->corner.y) < TILE_SIDE;
}

bool tiles_add_run(tile_world *world, posn first, uint64_t length) {
    world->stride = 0;
    while (length > 0) {
        if (!holds(world->last_added, first)) {
            world->last_added = tile_map_obtain(&world->map, first);
        }
        tile *holder = world->last_added;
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
