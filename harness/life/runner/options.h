/* The runner's command line. */
#ifndef LIFE_RUNNER_OPTIONS_H
#define LIFE_RUNNER_OPTIONS_H

#include "life/patterns/source.h"
#include "life/runner/universe.h"

enum { EXIT_USAGE = 2, DEFAULT_DELAY = 100, MAX_DELAY = 60000 };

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
    unsigned threads; /* 0 for one per core */
    print_format print;
    bool has_generations, has_delay, has_view, has_origin;
    uint64_t generations; /* PATTERN_MAX_GENERATIONS unless given */
    unsigned delay;       /* milliseconds for each generation */
    viewport view;
    soup random;
} options;

typedef enum {
    OPTIONS_READY,
    OPTIONS_ANSWERED, /* it has printed the help, the list or the version */
    OPTIONS_WRONG,    /* it has said why */
} options_result;

options_result options_parse(int argc, char **argv, options *chosen);

/* The viewport that was asked for, around `bounds` if it had no origin. If none
 * was asked for, `bounds` itself. */
viewport options_view(const options *chosen, viewport bounds);

#endif
