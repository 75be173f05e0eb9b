/* Mistake: The half-filled list of a failed step is not freed.
 * Expect: leak
 * Nudge: What if `step` pushes a cell and then returns false? Write a
 * step_fn that does. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (uint64_t generation = 0; on_frame(world, generation, context);
         generation++) {
        cell_list next = {0};
        if (!step(world, &next)) {
            return false;
        }
        cell_list_free(world);
        *world = next;
    }
    return true;
}
