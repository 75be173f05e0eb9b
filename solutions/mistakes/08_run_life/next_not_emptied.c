/* Mistake: `next` still holds the last world when it is used again.
 * Expect: out-not-empty
 * Nudge: What does the third frame show, for a world with live cells? */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    cell_list next = {0};
    for (uint64_t generation = 0; on_frame(world, generation, context);
         generation++) {
        if (!step(world, &next)) {
            cell_list_free(&next);
            return false;
        }
        cell_list_free(world);
        *world = next;
    }
    return true;
}
