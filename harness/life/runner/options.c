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

/* `why` is NULL if getopt has said it. */
static _Noreturn void refuse(const char *why) {
    if (why != NULL) {
        fprintf(stderr, "life: %s\n", why);
    }
    fputs("Try --help.\n", stderr);
    exit(EXIT_USAGE);
}

/* These read the value that getopt has left in optarg. If it is not what is
 * `wanted`, they refuse it with those words. */
static void require(bool ok, const char *wanted) {
    if (!ok) {
        refuse(STRING("%s, not \"%s\"", wanted, optarg));
    }
}

static uint64_t take_number(uint64_t most, const char *wanted) {
    uint64_t number = 0;
    text error = {0};
    const bool ok = option_number("", optarg, &number, &error);
    text_free(&error);
    require(ok && number <= most, wanted);
    return number;
}

/* `names` are in the order of their enum. */
static unsigned take_choice(const char *const *names, const char *wanted) {
    unsigned index = 0;
    while (!is_same_word(optarg, names[index])) {
        require(names[++index] != NULL, wanted);
    }
    return index;
}

/* Takes "X,Y,W,H", "WxH", or one number for a square. Returns whether it had
 * the X and Y. */
static bool take_rectangle(viewport *view, const char *wanted) {
    int64_t numbers[4] = {0};
    size_t count = 0;
    for (char *at = optarg; count == 0 || *at != '\0'; count++) {
        require(count < 4 && (count == 0 || strchr("xX,", *at++) != NULL) &&
                    isdigit((unsigned char)at[*at == '-']),
                wanted);
        numbers[count] = strtoll(at, &at, 10);
    }
    const posn origin = count == 4 ? (posn){numbers[0], numbers[1]} : (posn){0};
    const int64_t width = numbers[count == 4 ? 2 : 0];
    const int64_t height = numbers[count - 1];
    *view = (viewport){origin, (size_t)width, (size_t)height};
    require(count != 3 && width > 0 && height > 0 && is_near(origin) &&
                is_small_enough_to_picture(*view),
            wanted);
    return count == 4;
}

static double take_fraction(const char *wanted) {
    char *end = NULL;
    const double number = strtod(optarg, &end);
    const double fraction = *end == '%' ? number / 100 : number;
    require(end != optarg && end[*end == '%'] == '\0' && fraction >= 0 &&
                fraction <= 1,
            wanted);
    return fraction;
}

static void set_option(int option, options *chosen) {
    static const char *const engines[] = {"list", "hash", "bits", NULL};
    static const char *const formats[] = {"grid",   "population", "life106",
                                          "rle",    "cells",      "svg",
                                          "counts", "animation",  NULL};
    switch (option) {
    case 'g':
        chosen->has_generations = true;
        chosen->generations =
            take_number(PATTERN_MAX_GENERATIONS,
                        "--generations takes a whole number from 0 to 10^17");
        break;
    case 'p':
        chosen->print = take_choice(
            formats, "--print takes grid, population, "
                     "life106, rle, cells, svg, counts or animation");
        break;
    case 'e':
        chosen->engine =
            take_choice(engines, "--engine takes list, hash or bits");
        break;
    case THREADS:
        chosen->threads = (unsigned)take_number(
            TILES_MAX_THREADS,
            "--threads takes a number up to 64, or 0 for one per core");
        break;
    case 'd':
        chosen->has_delay = true;
        chosen->delay = (unsigned)take_number(
            MAX_DELAY, "--delay takes milliseconds, from 0 to 60000");
        break;
    case VIEWPORT:
        chosen->has_view = true;
        chosen->has_origin =
            take_rectangle(&chosen->view, "--viewport takes WxH or X,Y,W,H, "
                                          "with an area of 1 to 100 million");
        break;
    case SIZE: {
        const char wanted[] =
            "--size takes WxH, with an area of 1 to 100 million";
        require(!take_rectangle(&chosen->random.area, wanted), wanted);
        break;
    }
    case DENSITY:
        chosen->random.density =
            take_fraction("--density takes a fraction such as 0.375, or 37.5%");
        break;
    case SEED:
        chosen->random.seed =
            take_number(UINT64_MAX, "--seed takes a whole number, 0 or more");
        break;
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
        set_option(option, chosen);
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
