/* The zip that Canvas, Moodle or Brightspace takes as feedback for a whole
 * class. handouts/platforms.md gives its layout on each. */
#ifndef GRADER_RETURNS_H
#define GRADER_RETURNS_H

#include "grader/staff/cohort.h"

path returns_file(const char *out, platform on);

/* Writes returns_file if anyone can be reached there, and then sets `written`.
 * Those of that platform who cannot are added to `attention`. */
bool write_returns(const cohort *class, platform on, bool *written,
                   text *attention, text *error);

#endif
