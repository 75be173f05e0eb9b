#include "life/patterns/pattern.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *names; /* the usual one, and then any others */
    const char *kind, *credit;
    const char *rle; /* NULL for the soup */
} builtin;

static const builtin builtins[] = {
    {"block", "still life", "John Conway", "2o$2o!"},
    {"blinker", "oscillator, period 2", "John Conway, 1970", "o$o$o!"},
    {"toad", "oscillator, period 2", "Simon Norton, 1970", "b3o$3o!"},
    {"beacon", "oscillator, period 2", "John Conway, 1970", "2o$o$3bo$2b2o!"},
    {"pulsar", "oscillator, period 3", "John Conway",
     "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$"
     "o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
    {"pentadecathlon", "oscillator, period 15", "John Conway, 1970",
     "2bo4bo$2ob4ob2o$2bo4bo!"},
    {"glider", "spaceship, c/4", "Richard Guy, 1970", "bo$2bo$3o!"},
    {"lwss lightweight-spaceship", "lightweight spaceship, c/2",
     "John Conway, 1970", "bo2bo$o$o3bo$4o!"},
    {"gosper-gun gosper-glider-gun gosper gun", "a glider every 30 generations",
     "Bill Gosper, 1970",
     "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
     "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},
    {"diehard", "dies at generation 130", "finder unknown", "6bo$2o$bo3b3o!"},
    {"r-pentomino", "settles at generation 1,103", "John Conway's group",
     "b2o$2o$bo!"},
    {"acorn", "settles at generation 5,206", "Charles Corderman",
     "bo$3bo$2o2b3o!"},
    {"rabbits", "settles at generation 17,331", "Andrew Trevorrow, 1986",
     "o3b3o$3o2bo$bo!"},
    {"lidka", "settles at generation 29,055", "Andrzej Okrasinski, David Bell",
     "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!"},
    {"random soup", "a seeded soup", "see --size, --density, --seed", NULL},
};

void source_list(FILE *to) {
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        const builtin *const at = &builtins[i];
        fprintf(to, "%-16.*s%-31s%s\n", (int)strcspn(at->names, " "), at->names,
                at->kind, at->credit);
    }
}

/* Whether it is one of `names`, whatever its case and what parts its words. */
static bool is_among(const char *typed, const char *names) {
    const char *rest = typed + strspn(typed, "-_ ");
    while (*rest != '\0' && tolower((unsigned char)*rest) == *names) {
        rest += 1 + strspn(rest + 1, "-_ ");
        names += 1 + (names[1] == '-');
    }
    const char *const others = strchr(names, ' ');
    return (*rest == '\0' && (*names == '\0' || *names == ' ')) ||
           (others != NULL && is_among(typed, others + 1));
}

static const builtin *find_builtin(const char *name) {
    struct stat status;
    if (stat(name, &status) == 0 && !S_ISDIR(status.st_mode)) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        if (is_among(name, builtins[i].names)) {
            return &builtins[i];
        }
    }
    return NULL;
}

bool source_is_random(const char *name) {
    const builtin *const found = find_builtin(name);
    return found != NULL && found->rle == NULL;
}

/* With `take` NULL it only counts. */
static bool stir(soup random, run_fn take, void *context,
                 pattern_error *error) {
    uint64_t cells = 0;
    for (int64_t y = 0; y < (int64_t)random.area.height; y++) {
        for (int64_t x = 0; x < (int64_t)random.area.width; x++) {
            const bool live = random_fraction(&random.seed) < random.density;
            cells += live;
            if (take != NULL && live && !take((posn){x, y}, 1, context)) {
                return pattern_fail(error, 0, "out of memory while making it");
            }
        }
        if (cells > PATTERN_MAX_CELLS) {
            return pattern_fail(error, 0,
                                "more live cells than the limit of %d million; "
                                "choose a smaller --size or --density",
                                PATTERN_MAX_CELLS / 1000000);
        }
    }
    return true;
}

bool source_load(const char *name, soup random, run_fn take, void *context,
                 pattern_error *error) {
    *error = (pattern_error){0};
    if (strcmp(name, "-") == 0) {
        return pattern_read(stdin, take, context, error);
    }
    const builtin *const found = find_builtin(name);
    if (found != NULL && found->rle == NULL) {
        return stir(random, NULL, NULL, error) &&
               stir(random, take, context, error);
    }
    short_string rle = string_of("%s", found == NULL ? "" : found->rle);
    FILE *const file = found == NULL
                           ? fopen(name, "rb")
                           : fmemopen(rle.chars, strlen(rle.chars), "r");
    if (file == NULL) {
        return pattern_fail(error, 0, "%s",
                            errno == ENOENT
                                ? "no such file, and not a built-in pattern "
                                  "(--list names them)"
                                : strerror(errno));
    }
    const bool ok = pattern_read(file, take, context, error);
    fclose(file);
    return ok;
}
