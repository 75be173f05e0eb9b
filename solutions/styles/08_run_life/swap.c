/* A synthetic answer: swaps two lists in a for loop. */
#include "life.h"

static void swap(cell_list *a, cell_list *b) {
    cell_list temp = *a;
    *a = *b;
    *b = temp;
}

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    cell_list spare = {0};
    bool ok = true;
    for (uint64_t t = 0; ok && on_frame(world, t, context); t++) {
        ok = step(world, &spare);
        if (ok) {
            swap(world, &spare);
        }
        cell_list_free(&spare);
    }
    return ok;
}
