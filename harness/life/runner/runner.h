/* The parts of the runner, which main.c puts together. */
#ifndef LIFE_RUNNER_RUNNER_H
#define LIFE_RUNNER_RUNNER_H

#include "life/engine/tiles.h"
#include "life/patterns/pattern.h"

#include <signal.h>

/* universe.c: a world and the engine that advances it, the same to use
 * whichever that is. The list and hash engines go through run_life; bits keeps
 * its own tiles. */

typedef enum { ENGINE_LIST, ENGINE_HASH, ENGINE_BITS } engine_kind;

/* To start one, set `engine` and the limits of `tiles`, and leave the rest 0.
 * Functions that return false leave the reason, a clause, in `failure`. */
typedef struct {
    engine_kind engine;
    uint64_t generation;
    const char *failure;
    cell_list cells;  /* of list and hash */
    tile_world tiles; /* of bits */
} universe;

/* A run_fn for a universe. Afterwards, drop the repeats from `cells`. */
bool universe_add_run(posn start, uint64_t length, void *world);

/* Advances to generation `goal`, or less far if `seconds` pass first. It always
 * makes some progress. */
bool universe_advance(universe *world, uint64_t goal, double seconds);

uint64_t universe_population(const universe *world);
viewport universe_bounds(const universe *world);

/* Fills the empty list `out` with the cells in `view`, or all if that is NULL,
 * and perhaps with more. The caller frees `out` either way. */
bool universe_cells(universe *world, const viewport *view, cell_list *out);

/* Whether the list engine would need seconds or more for that much work. */
bool is_slow_work(engine_kind engine, uint64_t population,
                  uint64_t generations);

/* Leaves it with no cells, and fit for use. */
void universe_free(universe *world);

/* options.c: the runner's command line. */

typedef enum {
    PRINT_GRID,
    PRINT_POPULATION,
    PRINT_LIFE106,
    PRINT_RLE,
    PRINT_CELLS,
    PRINT_SVG,
    PRINT_COUNTS,
    PRINT_ANIMATION,
    PRINT_NOTHING, /* play instead */
} print_format;

typedef struct {
    const char *pattern;
    engine_kind engine;
    uint64_t threads; /* 0 for one per core */
    print_format print;
    bool has_generations, has_delay, has_view, has_origin;
    uint64_t generations; /* PATTERN_MAX_GENERATIONS unless given */
    uint64_t delay;       /* milliseconds for each generation */
    viewport view;
    soup random;
} options;

/* Returns false if it has printed the help, the list or the version, so that
 * there is nothing to run. A wrong command line ends the program. */
bool options_parse(int argc, char **argv, options *chosen);

/* The viewport that was asked for, around `bounds` if it had no origin. If none
 * was asked for, `bounds` itself. */
viewport options_view(const options *chosen, viewport bounds);

/* print.c: the two ways to run without a screen. Both write to standard output,
 * and return false once they have said what went wrong. A failed write only
 * ends them early: the caller checks for that. */

/* What --print asks for. */
bool print_result(universe *world, const options *chosen);

/* One generation after another, as plain text. */
bool print_frames(universe *world, const options *chosen);

/* terminal/: plays until the user quits, and may leave `world` empty. Where
 * there is no screen to be had, it is print_frames. */
bool play(universe *world, const options *chosen);

/* memory.c: Linux promises memory that it does not have, and later kills the
 * program without a word. Under a limit malloc fails instead, which can be
 * reported. */

/* The machine's memory in bytes, or its container's share if that is less.
 * /proc and /sys are looked for below `root`, which is "" except in tests. */
size_t memory_size(const char *root);

/* Makes malloc fail once the program holds `bytes`, where the system allows. */
void memory_limit(size_t bytes);

/* rescue.c: ending tidily however the program ends: by Ctrl-C, by a crash in a
 * student's function, or by a call of exit there. */

/* Call the first once, at the start, and the second in the one other thread
 * that runs steps, so that it can be rescued even from endless recursion. */
void rescue_install(void);
void rescue_this_thread(void);

/* `clean_up` is called at most once, on any thread and perhaps in a signal
 * handler, so it must be async-signal-safe. NULL calls it off. */
void rescue_with(void (*clean_up)(void));

/* Makes the terminal's signals wait, in this thread and any that it starts.
 * Returns the mask as it was, for pthread_sigmask. */
sigset_t rescue_hold_signals(void);

/* Writes to a descriptor from a signal handler. */
void rescue_write(int fd, const char *string);

#endif
