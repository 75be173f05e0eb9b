/* Mistake: The loop works on a copy of the struct and never stores it.
 * Expect: use-after-free callers-list-freed
 * Nudge: Do you look at the world, or free it, after a run with live cells? */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    cell_list current = *world;
    for (uint64_t generation = 0; on_frame(&current, generation, context);
         generation++) {
        cell_list next = {0};
        if (!step(&current, &next)) {
            cell_list_free(&next);
            return false;
        }
        cell_list_free(&current);
        current = next;
    }
    return true;
}
