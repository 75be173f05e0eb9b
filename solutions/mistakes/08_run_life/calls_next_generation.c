/* Mistake: next_generation is called in place of `step`.
 * Expect: step-not-called
 * Nudge: Have you tried a step that does not play Life? */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (uint64_t generation = 0; on_frame(world, generation, context);
         generation++) {
        cell_list next = {0};
        if (!next_generation(world, &next)) {
            cell_list_free(&next);
            return false;
        }
        cell_list_free(world);
        *world = next;
    }
    return true;
}
