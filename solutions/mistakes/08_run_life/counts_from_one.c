/* Mistake: The first frame is called generation 1.
 * Expect: numbers-from-one
 * Nudge: Do you check the generation numbers that on_frame is given? */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (uint64_t generation = 1; on_frame(world, generation, context);
         generation++) {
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
