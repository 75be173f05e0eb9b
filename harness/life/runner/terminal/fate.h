/* Noticing that a world has died, settled, or begun to repeat itself. */
#ifndef LIFE_RUNNER_TERMINAL_FATE_H
#define LIFE_RUNNER_TERMINAL_FATE_H

#include "life/cells.h"

enum { FATE_MAX_PERIOD = 4096 };

/* `{0}` means that none is known. */
typedef struct {
    bool died;
    uint64_t period;
    posn travel; /* in one period */
} fate;

/* Enough of a generation to know it again, wherever it has moved to. */
typedef struct {
    uint64_t generation, population, shape;
    viewport bounds;
} sighting;

/* The latest sightings of one run. `{0}` has none. */
typedef struct {
    sighting seen[FATE_MAX_PERIOD];
    uint64_t count;
    uint64_t unbroken; /* how many of the latest were one generation apart */
    /* A repeat seen across skipped generations gives only a multiple of the
     * period. The caller should then skip none until it has a fate. */
    bool suspects;
} fate_watch;

sighting fate_sight(const cell_list *world, uint64_t generation);

/* Adds a sighting later than the others, and returns what is now known. */
fate fate_observe(fate_watch *watch, sighting now);

void fate_forget(fate_watch *watch);

bool fate_is_known(fate known);

/* A few words, such as "travelling at c/4 diagonally"; none if unknown. */
void fate_describe(fate known, char *words, size_t size);

#endif
