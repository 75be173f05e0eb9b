/* Step 08: the loop that makes it move.
 *
 * Show generation 0, 1, 2, ... to `on_frame` until it returns false; then
 * return true. Return false if `step` fails. Free and replace `*world` as you
 * go, and either way leave in it the last generation that was shown.
 *
 * Read handouts/08_run_life.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    TODO(world, step, on_frame, context);
}
