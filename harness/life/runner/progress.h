/* Advancing with no screen, without ever seeming to hang. */
#ifndef LIFE_RUNNER_PROGRESS_H
#define LIFE_RUNNER_PROGRESS_H

#include "life/runner/universe.h"

/* Advances to `goal`. On standard error it says if the list engine will be
 * slow, shows progress if that is a terminal, and reports a failure. */
bool advance_aloud(universe *world, uint64_t goal);

/* Says what world->failure holds. Always returns false. */
bool report_failure(const universe *world);

#endif
