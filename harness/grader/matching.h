/* Regular expressions, for the names and the cells that platforms write. */
#ifndef GRADER_MATCHING_H
#define GRADER_MATCHING_H

#include "grader/common.h"

enum { MOST_GROUPS = 8 };

/* Group 0 is the whole match. One that took no part is "". */
typedef struct {
    const char *start[MOST_GROUPS];
    char group[MOST_GROUPS][sizeof(short_string)];
} match;

/* Searches byte by byte. `expression` is a literal in POSIX's extended form,
 * and "(?i)" before it ignores letter case. `found` may be NULL. */
bool matches(const char *string, const char *expression, match *found);

#endif
