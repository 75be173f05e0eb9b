/* The generations that have been on the screen, to step back through. */
#ifndef LIFE_RUNNER_TERMINAL_HISTORY_H
#define LIFE_RUNNER_TERMINAL_HISTORY_H

#include "life/runner/terminal/fate.h"

/* The oldest frames go when there are more of them, or of their cells, than
 * this. The latest two always stay. */
enum { HISTORY_MAX_FRAMES = 1000, HISTORY_MAX_CELLS = 4000000 };

typedef struct {
    cell_list cells;
    sighting facts;
    fate fate;
} past_generation;

/* `{0}` is empty. The last frame is the one on the screen. */
typedef struct {
    past_generation frames[HISTORY_MAX_FRAMES];
    size_t length;
    uint64_t cells;
    fate_watch watch;
} history;

past_generation *history_latest(history *past);

/* Adds a later generation, takes over its cells, and works out its fate. */
void history_push(history *past, past_generation next);

/* Drops the frames after `generation`. Returns false, having dropped none, if
 * that would leave none. */
bool history_go_back(history *past, uint64_t generation);

/* Kills `cell` of the latest frame, or brings it to life. Returns false if
 * memory ran out. */
bool history_toggle(history *past, posn cell);

void history_free(history *past);

#endif
