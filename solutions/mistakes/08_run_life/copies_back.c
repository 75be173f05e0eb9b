/* Mistake: The new world is copied into *world, which can fail half-way.
 * Expect: world-lost-on-failure
 * Nudge: What is in *world after an allocation fails? Try fail_allocation
 * with 1, then 2, and so on. */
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
        const bool copied = cell_list_copy(&next, world);
        cell_list_free(&next);
        if (!copied) {
            return false;
        }
    }
    return true;
}
