/* Runs the kernel on many tiles, on several threads if there are enough. */
#ifndef LIFE_ENGINE_THREADS_H
#define LIFE_ENGINE_THREADS_H

#include "life/engine/tile_list.h"

typedef struct {
    tile_kernel *kernel;
    unsigned generations;
    const tile_list *tiles;
} threads_job;

/* Fills the back sheet and `disturbs` of each tile, and changes nothing else.
 * Returns how many threads took part, from 1 to `most_threads`. */
unsigned threads_run(const threads_job *job, unsigned most_threads);

#endif
