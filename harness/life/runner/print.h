/* The two ways to run without a screen. Both write to standard output, and
 * return false once they have said what went wrong. A failed write only ends
 * them early: the caller checks for that. */
#ifndef LIFE_RUNNER_PRINT_H
#define LIFE_RUNNER_PRINT_H

#include "life/runner/options.h"

/* What --print asks for. */
bool print_result(universe *world, const options *chosen);

/* One generation after another, as plain text. */
bool print_frames(universe *world, const options *chosen);

#endif
