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

static size_t tile_limit(size_t bytes) {
    return bytes > 0 ? bytes / sizeof(tile) : SIZE_MAX;
}

tile_world *tiles_create(tiles_options options) {
    tile_world *world = malloc(sizeof *world);
    if (world != NULL) {
        *world = (tile_world){
            .map = {.limit = tile_limit(options.memory_limit)},
            .kernel = options.portable ? tile_kernel_portable : best_kernel(),
            .most_threads = thread_limit(options.threads),
        };
    }
    return world;
}

void tiles_free(tile_world *world) {
    if (world != NULL) {
        tile_map_free(&world->map);
        tile_list_free(&world->awake);
        tile_list_free(&world->previous);
        free(world);
    }
}

static bool holds(const tile *holder, posn cell) {
    return holder != NULL &&
           (uint64_t)(cell.x - holder->corner.x) < TILE_SIDE &&
           (uint64_t)(cell.y - holder->corner.y) < TILE_SIDE;
}

tiles_status tiles_add_run(tile_world *world, posn first, uint64_t length) {
    if (!cell_in_range(first) ||
        length > (uint64_t)(COORDINATE_LIMIT - first.x)) {
        return TILES_OUT_OF_RANGE;
    }
    world->stride = 0;
    while (length > 0) {
        if (!holds(world->last_added, first)) {
            world->last_added = tile_map_obtain(&world->map, first);
        }
        tile *holder = world->last_added;
        if (holder == NULL) {
            return TILES_NO_MEMORY;
        }
        const uint64_t column = (uint64_t)(first.x - holder->corner.x);
        const uint64_t room = TILE_SIDE - column;
        const uint64_t taken = length < room ? length : room;
        holder->sheets[holder->front][first.y - holder->corner.y] |=
            ((UINT64_C(1) << taken) - 1) << (TILE_MARGIN + column);
        first.x += (int64_t)taken;
        length -= taken;
    }
    return TILES_OK;
}

tiles_statistics tiles_report(const tile_world *world) {
    return (tiles_statistics){
        .tiles = world->map.length,
        .tile_steps = world->tile_steps,
        .threads = world->threads_used,
        .avx2 = world->kernel != tile_kernel_portable,
    };
}
