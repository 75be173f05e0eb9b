/* Mistake: The world is replaced even when the step failed.
 * Expect: keeps-failed-step
 * Nudge: What is in *world after `step` has failed? */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (uint64_t generation = 0; on_frame(world, generation, context);
         generation++) {
        cell_list next = {0};
        const bool ok = step(world, &next);
        cell_list_free(world);
        *world = next;
        if (!ok) {
            return false;
        }
    }
    return true;
}
