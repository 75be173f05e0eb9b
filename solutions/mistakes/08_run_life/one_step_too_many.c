/* Mistake: The world is stepped again after on_frame has said stop.
 * Expect: one-step-too-many
 * Nudge: Which generation is in *world afterwards? Use a step that changes
 * it. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    bool going = true;
    for (uint64_t generation = 0; going; generation++) {
        going = on_frame(world, generation, context);
        cell_list next = {0};
        if (!step(world, &next)) {
            cell_list_free(&next);
            return false;
        }
        cell_list_free(world);
        *world = next;
    }
    return true;
}
