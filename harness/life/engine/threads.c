/* Every tile reads front sheets and writes only its own back sheet, so threads
 * need no locks. They share one counter, which says what is still to do. */
#include "life/engine/world.h"

#include <pthread.h>
#include <stdatomic.h>

/* Starting and joining a thread takes as long as a few hundred tiles do. */
#define TILES_PER_THREAD 1024
#define TILES_PER_CLAIM 64

typedef struct {
    const threads_job *job;
    atomic_size_t claimed;
} shared_work;

static void compute(const threads_job *job, tile *target) {
    static const _Alignas(64) uint64_t empty_rows[TILE_SIDE];
    const uint64_t *around[TILE_DIRECTIONS];
    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        const tile *beside = target->around[direction];
        around[direction] = beside == NULL ? empty_rows : tile_rows(beside);
    }
    target->disturbs =
        job->kernel(around, job->generations, target->sheets[!target->front]);
}

static void *work(void *context) {
    shared_work *shared = context;
    const threads_job *job = shared->job;
    size_t first;
    while ((first = atomic_fetch_add(&shared->claimed, TILES_PER_CLAIM)) <
           job->tiles->length) {
        for (size_t i = first;
             i < first + TILES_PER_CLAIM && i < job->tiles->length; i++) {
            compute(job, job->tiles->items[i]);
        }
    }
    return NULL;
}

unsigned threads_run(const threads_job *job, unsigned most_threads) {
    shared_work shared = {.job = job};
    pthread_t helpers[TILES_MAX_THREADS];
    unsigned started = 0;

    /* If a thread cannot start, the others simply claim its share. */
    while (started + 1 < most_threads &&
           started + 1 < job->tiles->length / TILES_PER_THREAD &&
           pthread_create(&helpers[started], NULL, work, &shared) == 0) {
        started++;
    }
    work(&shared);
    for (unsigned i = 0; i < started; i++) {
        pthread_join(helpers[i], NULL);
    }
    return started + 1;
}
