/* Mistake: The starting world is never shown.
 * Expect: first-frame-wrong
 * Nudge: Which world does the first frame show? Use a step that changes it. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    uint64_t generation = 0;
    do {
        cell_list next = {0};
        if (!step(world, &next)) {
            cell_list_free(&next);
            return false;
        }
        cell_list_free(world);
        *world = next;
    } while (on_frame(world, generation++, context));
    return true;
}
