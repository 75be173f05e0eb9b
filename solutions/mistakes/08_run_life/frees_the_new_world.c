/* Mistake: `next` is freed after *world has taken over its cells.
 * Expect: use-after-free items-shared
 * Nudge: Does any of your tests run a world with live cells for a few
 * generations? */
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
        cell_list_free(&next);
    }
    return true;
}
