/* Finding the pattern that a user names: a file, a built-in name or "-". */
#ifndef LIFE_PATTERNS_SOURCE_H
#define LIFE_PATTERNS_SOURCE_H

#include "life/patterns/pattern.h"

/* The pattern called "random". Its cells are those of world_random. */
typedef struct {
    size_t width, height;
    double density;
    uint64_t seed;
} soup;

/* Small enough for the list engine. */
#define DEFAULT_SOUP ((soup){20, 20, 0.375, 1})

/* Like pattern_read. A file comes before a built-in pattern of the same name.
 */
bool source_load(const char *name, soup random, run_fn take, void *context,
                 pattern_error *error);

/* Whether source_load would make a soup of `name`. */
bool source_is_random(const char *name);

/* Prints the built-in patterns, a line each, with who found them. */
void source_list(FILE *to);

#endif
