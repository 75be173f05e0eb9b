/* Swaps the two lists, so that one free serves success and failure. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    uint64_t generation = 0;
    bool ok = true;
    while (ok && on_frame(world, generation++, context)) {
        cell_list spare = {0};
        ok = step(world, &spare);
        if (ok) {
            const cell_list old = *world;
            *world = spare;
            spare = old;
        }
        cell_list_free(&spare);
    }
    return ok;
}
