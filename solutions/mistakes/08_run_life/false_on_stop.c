/* Mistake: Being told to stop is reported as a failure.
 * Expect: false-on-stop
 * Nudge: What should run_life return when on_frame stops it? */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (uint64_t generation = 0; on_frame(world, generation, context);
         generation++) {
        cell_list next = {0};
        if (!step(world, &next)) {
            cell_list_free(&next);
            return false;
        }
        cell_list_free(world);
        *world = next;
    }
    return false;
}
