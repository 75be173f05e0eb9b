#include "life/runner/runner.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* A student's step 10 may keep a static variable, which no suite can be sure to
 * notice and which threads would share. */
#ifdef STUDENT_BUILD
#define DEFAULT_THREADS 1
#define DEFAULT_THREADS_HELP "1; 0 is one per core"
#else
#define DEFAULT_THREADS 0
#define DEFAULT_THREADS_HELP "one per core"
#endif

static const char HELP[] =
    "Usage: life [PATTERN] [OPTION]...\n"
    "Runs Conway's Game of Life. On a terminal, press ? for the keys.\n"
    "\n"
    "PATTERN is a built-in name (default glider), a file, or - for standard\n"
    "input. A file is RLE, plaintext, Life 1.05, Life 1.06 or macrocell, and\n"
    "may be gzipped.\n"
    "\n"
    "  -g, --generations N  stop at generation N\n"
    "  -p, --print FORMAT   write that generation (default 0) and exit: grid,\n"
    "                       population, life106, rle, cells or svg; counts,\n"
    "                       an SVG of its neighbour counts; or\n"
    "                       animation, an SVG of all generations up to it\n"
    "  -e, --engine NAME    list, hash or bits (the fastest, and the default)\n"
    "      --threads N      the most for bits (default: " DEFAULT_THREADS_HELP
    ")\n"
    "  -d, --delay MS       milliseconds for each generation (default 100)\n"
    "      --viewport VIEW  the part to show: WxH, or X,Y,W,H\n"
    "      --size WxH       of the pattern `random` (default 20x20)\n"
    "      --density D      of its live cells: 0.375 (the default) or 37.5%\n"
    "      --seed N         which random pattern (default 1)\n"
    "  -l, --list           name the built-in patterns\n"
    "  -h, --help           show this\n"
    "      --version        show the version\n"
    "\n"
    "Limits: 25 million live cells in a pattern, and coordinates up to\n"
    "4 * 10^18 either way. Rules other than B3/S23 are refused.\n";

enum { EXIT_USAGE = 2, DEFAULT_DELAY = 100, MAX_DELAY = 60000 };
enum { THREADS = 256, VIEWPORT, SIZE, DENSITY, SEED, SHOW_VERSION };

static const struct option long_options[] = {
    {"generations", required_argument, NULL, 'g'},
    {"print", required_argument, NULL, 'p'},
    {"engine", required_argument, NULL, 'e'},
    {"threads", required_argument, NULL, THREADS},
    {"delay", required_argument, NULL, 'd'},
    {"viewport", required_argument, NULL, VIEWPORT},
    {"size", required_argument, NULL, SIZE},
    {"density", required_argument, NULL, DENSITY},
    {"seed", required_argument, NULL, SEED},
    {"list", no_argument, NULL, 'l'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, SHOW_VERSION},
    {0},
};

static const char *const takes[] = {
    ['g'] = "--generations takes a whole number from 0 to 10^17",
    ['p'] = ("--print takes grid, population, life106, rle, cells, svg, counts "
             "or animation"),
    ['e'] = "--engine takes list, hash or bits",
    [THREADS] = "--threads takes a number up to 64, or 0 for one per core",
    ['d'] = "--delay takes milliseconds, from 0 to 60000",
    [VIEWPORT] =
        "--viewport takes WxH or X,Y,W,H, with an area of 1 to 100 million",
    [SIZE] = "--size takes WxH, with an area of 1 to 100 million",
    [DENSITY] = "--density takes a fraction such as 0.375, or 37.5%",
    [SEED] = "--seed takes a whole number, 0 or more",
};

/* `why` is NULL if getopt has said it. */
static _Noreturn void refuse(const char *why) {
    if (why != NULL) {
        fprintf(stderr, "life: %s\n", why);
    }
    fputs("Try --help.\n", stderr);
    exit(EXIT_USAGE);
}

/* These read the value that getopt has left in optarg, if they can. */
static bool read_number(uint64_t *number, uint64_t most) {
    text error = {0};
    const bool ok = option_number("", optarg, number, &error);
    text_free(&error);
    return ok && *number <= most;
}

/* Its place among `names`, or `count` if it has none. */
static unsigned read_choice(const char *const *names, unsigned count) {
    unsigned index = 0;
    while (index < count && !is_same_word(optarg, names[index])) {
        index++;
    }
    return index;
}

/* "X,Y,W,H", "WxH", or one number for a square. */
static bool read_rectangle(viewport *view, bool *has_origin) {
    int64_t numbers[4] = {0};
    size_t count = 0;
    for (char *at = optarg; count == 0 || *at != '\0'; count++) {
        if (count == 4 || (count > 0 && strchr("xX,", *at++) == NULL) ||
            !isdigit((unsigned char)at[*at == '-'])) {
            return false;
        }
        numbers[count] = strtoll(at, &at, 10);
    }
    *has_origin = count == 4;
    const posn origin = count == 4 ? (posn){numbers[0], numbers[1]} : (posn){0};
    const int64_t width = numbers[count == 4 ? 2 : 0];
    const int64_t height = numbers[count - 1];
    *view = (viewport){origin, (size_t)width, (size_t)height};
    return count != 3 && width > 0 && height > 0 && is_near(origin) &&
           is_small_enough_to_picture(*view);
}

static bool read_fraction(double *fraction) {
    char *end = NULL;
    *fraction = strtod(optarg, &end);
    *fraction /= *end == '%' ? 100 : 1;
    return end != optarg && end[*end == '%'] == '\0' && *fraction >= 0 &&
           *fraction <= 1;
}

static bool read_option(int option, options *chosen) {
    static const char *const engines[] = {"list", "hash", "bits"};
    static const char *const formats[] = {"grid",   "population", "life106",
                                          "rle",    "cells",      "svg",
                                          "counts", "animation"};
    bool has_origin = false;
    switch (option) {
    case 'g':
        chosen->has_generations = true;
        return read_number(&chosen->generations, PATTERN_MAX_GENERATIONS);
    case 'p':
        chosen->print = read_choice(formats, COUNT_OF(formats));
        return chosen->print < COUNT_OF(formats);
    case 'e':
        chosen->engine = read_choice(engines, COUNT_OF(engines));
        return chosen->engine < COUNT_OF(engines);
    case THREADS:
        return read_number(&chosen->threads, TILES_MAX_THREADS);
    case 'd':
        chosen->has_delay = true;
        return read_number(&chosen->delay, MAX_DELAY);
    case VIEWPORT:
        chosen->has_view = true;
        return read_rectangle(&chosen->view, &chosen->has_origin);
    case SIZE:
        return read_rectangle(&chosen->random.area, &has_origin) && !has_origin;
    case DENSITY:
        return read_fraction(&chosen->random.density);
    case SEED:
        return read_number(&chosen->random.seed, UINT64_MAX);
    default:
        refuse(NULL);
    }
}

/* An option that would have no effect is a mistake, and better pointed out. */
static void check_together(const options *chosen, bool shapes_soup) {
    const print_format print = chosen->print;
    if (shapes_soup && !source_is_random(chosen->pattern)) {
        refuse("--size, --density and --seed go with the pattern `random`");
    }
    if (chosen->has_view && print != PRINT_NOTHING && print != PRINT_GRID &&
        print != PRINT_SVG && print != PRINT_ANIMATION) {
        refuse("that --print covers the whole world; --viewport goes with "
               "grid, svg and animation");
    }
}

bool options_parse(int argc, char **argv, options *chosen) {
    *chosen = (options){.engine = ENGINE_BITS,
                        .threads = DEFAULT_THREADS,
                        .print = PRINT_NOTHING,
                        .generations = PATTERN_MAX_GENERATIONS,
                        .delay = DEFAULT_DELAY,
                        .random = DEFAULT_SOUP};
    bool shapes_soup = false;
    for (int option; (option = getopt_long(argc, argv, "g:p:e:d:lh",
                                           long_options, NULL)) != -1;) {
        if (option == 'l') {
            source_list(stdout);
            return false;
        }
        if (option == 'h' || option == SHOW_VERSION) {
            fputs(option == 'h' ? HELP : "life 1.0\n", stdout);
            return false;
        }
        if (!read_option(option, chosen)) {
            refuse(STRING("%s, not \"%s\"", takes[option], optarg));
        }
        shapes_soup |= option == SIZE || option == DENSITY || option == SEED;
    }
    if (argc - optind > 1) {
        refuse("give one pattern; a name with a space needs quotes");
    }
    chosen->pattern = optind < argc ? argv[optind]
                      : shapes_soup ? "random"
                                    : "glider";
    check_together(chosen, shapes_soup);
    return true;
}

viewport options_view(const options *chosen, viewport bounds) {
    if (!chosen->has_view || chosen->has_origin) {
        return chosen->has_view ? chosen->view : bounds;
    }
    return view_around(view_center(bounds), chosen->view.width,
                       chosen->view.height);
}
