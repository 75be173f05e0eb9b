/* Mistake: The result of step is thrown away.
 * Expect: run-after-failure
 * Nudge: What should run_life return when `step` fails? */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (uint64_t generation = 0; on_frame(world, generation, context);
         generation++) {
        cell_list next = {0};
        step(world, &next);
        cell_list_free(world);
        *world = next;
    }
    return true;
}
