/* Every tile reads front sheets and writes only its own back sheet, so threads
 * need no locks. They share one counter, which says what is still to do. */
#include "life/engine/tiles.h"

#include <pthread.h>
#include <stdatomic.h>

/* Starting and joining a thread takes as long as a few hundred tiles do. */
#define TILES_PER_THREAD 1024
#define TILES_PER_CLAIM 64

typedef struct {
    const tile_world *world;
    atomic_size_t claimed;
} shared_work;

static tile_kernel *best_kernel(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return tile_kernel_avx2;
    }
#endif
    return tile_kernel_portable;
}

static void compute(const tile_world *world, tile *target) {
    static const _Alignas(64) uint64_t empty_rows[TILE_SIDE];
    const uint64_t *around[TILE_DIRECTIONS];
    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        const tile *beside = target->around[direction];
        around[direction] = beside == NULL ? empty_rows : tile_rows(beside);
    }
    target->disturbs =
        world->kernel(around, world->stride, target->sheets[!target->front]);
}

static void *work(void *context) {
    shared_work *shared = context;
    const tile_list *tiles = &shared->world->awake;
    size_t first;
    while ((first = atomic_fetch_add(&shared->claimed, TILES_PER_CLAIM)) <
           tiles->length) {
        for (size_t i = first; i < first + TILES_PER_CLAIM && i < tiles->length;
             i++) {
            compute(shared->world, tiles->items[i]);
        }
    }
    return NULL;
}

void threads_run(tile_world *world) {
    world->kernel = world->kernel == NULL ? best_kernel() : world->kernel;
    shared_work shared = {.world = world};
    pthread_t helpers[TILES_MAX_THREADS];
    unsigned started = 0;

    /* If a thread cannot start, the others simply claim its share. */
    while (started + 1 < world->most_threads &&
           started + 1 < TILES_MAX_THREADS &&
           started + 1 < world->awake.length / TILES_PER_THREAD &&
           pthread_create(&helpers[started], NULL, work, &shared) == 0) {
        started++;
    }
    work(&shared);
    for (unsigned i = 0; i < started; i++) {
        pthread_join(helpers[i], NULL);
    }
}
