/* The seed of the random cases, which students must not know. */
#ifndef GRADER_SEED_H
#define GRADER_SEED_H

#include "base/base.h"

#include <stdint.h>

/* Git ignores it. It gives every run from one copy of the kit the same cases.
 */
#define KIT_SEED_FILE ".grading-seed"

/* Takes the first of: `given` unless NULL, the file `recorded` unless NULL,
 * KIT_SEED_FILE, and a new random seed, which it keeps in KIT_SEED_FILE. */
bool seed_choose(const char *given, const char *recorded, uint64_t *seed,
                 text *error);

bool seed_record(uint64_t seed, const char *file, text *error);

#endif
