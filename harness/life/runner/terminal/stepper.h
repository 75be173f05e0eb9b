/* Computing generations on a second thread, so that keys answer meanwhile. It
 * has a universe of its own, and hands back copies, so nothing else is shared.
 */
#ifndef LIFE_RUNNER_TERMINAL_STEPPER_H
#define LIFE_RUNNER_TERMINAL_STEPPER_H

#include "life/runner/terminal/history.h"
#include "life/runner/universe.h"

typedef struct stepper stepper;

/* Takes over `world`, and leaves it empty. Returns NULL on failure. */
stepper *stepper_start(universe *world);

/* Asks for generation `goal`; after a frame's time it settles for less. It goes
 * on from its last result, or starts from `from` if that is not NULL. Returns
 * false if memory ran out. Give no other order until this one is collected. */
bool stepper_order(stepper *worker, const past_generation *from, uint64_t goal);

/* Returns false if the result is not ready. Otherwise the caller owns it, and
 * `*failure` is NULL or says why it is no good. */
bool stepper_collect(stepper *worker, past_generation *result,
                     const char **failure);

/* Never waits for a generation: one under way is left to end with the program.
 */
void stepper_stop(stepper *worker);

#endif
