/* The command lines that make writes: NAME=value words, named as its own
 * variables are. */
#ifndef SCORE_OPTIONS_H
#define SCORE_OPTIONS_H

#include "base/text.h"

#include <stdint.h>

/* The value of NAME=value in `argv`, which ends in NULL; else `otherwise`. */
const char *option(char *const *argv, const char *name, const char *otherwise);

/* Reads the whole number that the option `name` was given as `value`. */
bool option_number(const char *name, const char *value, uint64_t *number,
                   text *error);

#endif
