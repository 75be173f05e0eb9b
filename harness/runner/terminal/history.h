/* The generations that have been on the screen, to step back through. */
#ifndef TERMINAL_HISTORY_H
#define TERMINAL_HISTORY_H

#include "runner/terminal/fate.h"

/* The oldest frames go when there are more of them, or of their cells, than
 * this. The latest two always stay. */
enum { HISTORY_MAX_FRAMES = 1000, HISTORY_MAX_CELLS = 4000000 };

typedef struct {
    cell_list cells;
    sighting facts;
    fate fate;
} frame;

/* `{0}` is empty. The last frame is the one on the screen. */
typedef struct {
    frame frames[HISTORY_MAX_FRAMES];
    size_t length;
    uint64_t cells;
    fate_watch watch;
} history;

frame *history_latest(history *past);

/* Adds a later generation, takes over its cells, and works out its fate. */
void history_push(history *past, frame next);

/* Drops the frames after `generation`. Returns false, having dropped none, if
 * that would leave none. */
bool history_go_back(history *past, uint64_t generation);

/* Kills `cell` of the latest frame, or brings it to life. Returns false if
 * memory ran out. */
bool history_toggle(history *past, posn cell);

void history_free(history *past);

#endif
