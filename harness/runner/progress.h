/* Advancing with no screen, without ever seeming to hang. */
#ifndef RUNNER_PROGRESS_H
#define RUNNER_PROGRESS_H

#include "runner/universe.h"

/* Advances to `goal`. On standard error it says if the list engine will be
 * slow, shows progress if that is a terminal, and reports a failure. */
bool advance_aloud(universe *world, uint64_t goal);

/* Says what world->failure holds. Always returns false. */
bool report_failure(const universe *world);

#endif
