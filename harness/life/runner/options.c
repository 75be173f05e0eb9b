#include "life/runner/runner.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define VERSION "1.0"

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

/* In the order of their enums. */
static const char *const engine_names[] = {"list", "hash", "bits", NULL};
static const char *const format_names[] = {"grid",   "population", "life106",
                                           "rle",    "cells",      "svg",
                                           "counts", "animation",  NULL};

static bool parse_choice(const char *word, const char *const *names,
                         uint64_t *index) {
    for (*index = 0; names[*index] != NULL; ++*index) {
        if (strcasecmp(word, names[*index]) == 0) {
            return true;
        }
    }
    return false;
}

/* Passes a number of at most `most`, and then one of `endings` or the end. */
static bool take_number(const char **at, uint64_t most, const char *endings,
                        uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(*at, &end, 10);
    const bool ok = isdigit((unsigned char)**at) && errno == 0 &&
                    *number <= most && strchr(endings, *end) != NULL;
    *at = end + (*end != '\0');
    return ok;
}

static bool parse_number(const char *word, uint64_t most, uint64_t *number) {
    return take_number(&word, most, "", number);
}

static bool take_coordinate(const char **at, int64_t *coordinate) {
    const bool is_negative = **at == '-';
    *at += is_negative;
    uint64_t size = 0;
    if (!take_number(at, PATTERN_MAX_COORDINATE, ",", &size)) {
        return false;
    }
    *coordinate = is_negative ? -(int64_t)size : (int64_t)size;
    return true;
}

/* "WxH", "W,H", or one number for a square. */
static bool parse_size(const char *word, size_t *width, size_t *height) {
    const bool is_square = strpbrk(word, "xX,") == NULL;
    uint64_t across = 0;
    if (!take_number(&word, PICTURE_MAX_AREA, "xX,", &across)) {
        return false;
    }
    uint64_t down = across;
    if (!is_square && !parse_number(word, PICTURE_MAX_AREA, &down)) {
        return false;
    }
    *width = across;
    *height = down;
    return across > 0 && down > 0 && across * down <= PICTURE_MAX_AREA;
}

static bool parse_viewport(const char *word, options *chosen) {
    viewport *const view = &chosen->view;
    chosen->has_view = true;
    chosen->has_origin = strchr(word, ',') != strrchr(word, ',');
    return (!chosen->has_origin || (take_coordinate(&word, &view->origin.x) &&
                                    take_coordinate(&word, &view->origin.y) &&
                                    strpbrk(word, "xX,") != NULL)) &&
           parse_size(word, &view->width, &view->height);
}

static bool parse_density(const char *word, double *density) {
    char *end = NULL;
    *density = strtod(word, &end);
    const bool is_percentage = *end == '%';
    *density /= is_percentage ? 100 : 1;
    return end != word && end[is_percentage] == '\0' && *density >= 0 &&
           *density <= 1;
}

/* Returns NULL, or else what the option takes. */
static const char *set_option(int option, const char *word, options *chosen) {
    soup *const random = &chosen->random;
    uint64_t number = 0;
    bool ok = false;
    switch (option) {
    case 'g':
        chosen->has_generations = true;
        ok = parse_number(word, PATTERN_MAX_GENERATIONS, &chosen->generations);
        return ok ? NULL : "a whole number from 0 to 10^17";
    case 'p':
        ok = parse_choice(word, format_names, &number);
        chosen->print = (print_format)number;
        return ok ? NULL
                  : "grid, population, life106, rle, cells, svg, counts or "
                    "animation";
    case 'e':
        ok = parse_choice(word, engine_names, &number);
        chosen->engine = (engine_kind)number;
        return ok ? NULL : "list, hash or bits";
    case THREADS:
        ok = parse_number(word, TILES_MAX_THREADS, &number);
        chosen->threads = (unsigned)number;
        return ok ? NULL : "a number up to 64, or 0 for one per core";
    case 'd':
        ok = parse_number(word, MAX_DELAY, &number);
        chosen->has_delay = true;
        chosen->delay = (unsigned)number;
        return ok ? NULL : "milliseconds, from 0 to 60000";
    case VIEWPORT:
        ok = parse_viewport(word, chosen);
        return ok ? NULL : "WxH or X,Y,W,H, with an area of 1 to 100 million";
    case SIZE:
        ok = parse_size(word, &random->width, &random->height);
        return ok ? NULL : "WxH, with an area of 1 to 100 million";
    case DENSITY:
        ok = parse_density(word, &random->density);
        return ok ? NULL : "a fraction such as 0.375, or 37.5%";
    default:
        ok = parse_number(word, UINT64_MAX, &random->seed);
        return ok ? NULL : "a whole number, 0 or more";
    }
}

static const char *name_of(int option) {
    const struct option *known = long_options;
    while (known->val != option) {
        known++;
    }
    return known->name;
}

static options_result refuse(const char *why) {
    if (why != NULL) {
        fprintf(stderr, "life: %s\n", why);
    }
    fputs("Try --help.\n", stderr);
    return OPTIONS_WRONG;
}

/* An option that would have no effect is a mistake, and better pointed out. */
static options_result check_together(const options *chosen, bool shapes_soup) {
    const print_format print = chosen->print;
    if (shapes_soup && !source_is_random(chosen->pattern)) {
        return refuse("--size, --density and --seed go with the pattern "
                      "`random`");
    }
    if (chosen->has_view && print != PRINT_NOTHING && print != PRINT_GRID &&
        print != PRINT_SVG && print != PRINT_ANIMATION) {
        return refuse("that --print covers the whole world; --viewport goes "
                      "with grid, svg and animation");
    }
    return OPTIONS_READY;
}

static options_result answer(int option) {
    if (option == 'l') {
        source_list(stdout);
    } else {
        fputs(option == 'h' ? HELP : "life " VERSION "\n", stdout);
    }
    return OPTIONS_ANSWERED;
}

options_result options_parse(int argc, char **argv, options *chosen) {
    *chosen = (options){.engine = ENGINE_BITS,
                        .threads = DEFAULT_THREADS,
                        .print = PRINT_NOTHING,
                        .generations = PATTERN_MAX_GENERATIONS,
                        .delay = DEFAULT_DELAY,
                        .random = DEFAULT_SOUP};
    bool shapes_soup = false;
    for (int option; (option = getopt_long(argc, argv, "g:p:e:d:lh",
                                           long_options, NULL)) != -1;) {
        if (option == '?') {
            return refuse(NULL);
        }
        if (option == 'h' || option == 'l' || option == SHOW_VERSION) {
            return answer(option);
        }
        const char *const wanted = set_option(option, optarg, chosen);
        if (wanted != NULL) {
            fprintf(stderr, "life: --%s takes %s, not \"%s\"\n",
                    name_of(option), wanted, optarg);
            return refuse(NULL);
        }
        shapes_soup |= option == SIZE || option == DENSITY || option == SEED;
    }
    if (argc - optind > 1) {
        return refuse("give one pattern; a name with a space needs quotes");
    }
    chosen->pattern = optind < argc ? argv[optind]
                      : shapes_soup ? "random"
                                    : "glider";
    return check_together(chosen, shapes_soup);
}

viewport options_view(const options *chosen, viewport bounds) {
    if (!chosen->has_view || chosen->has_origin) {
        return chosen->has_view ? chosen->view : bounds;
    }
    return view_around(view_center(bounds), chosen->view.width,
                       chosen->view.height);
}
