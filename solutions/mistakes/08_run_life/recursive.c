/* Mistake: Each generation is a deeper call, so a long run crashes.
 * Expect: stack-grows */
#include "life.h"

static bool go(cell_list *w, step_fn step, frame_fn f, void *c, uint64_t g) {
    if (!f(w, g, c))
        return true;
    cell_list n = {0};
    if (!step(w, &n)) {
        cell_list_free(&n);
        return false;
    }
    cell_list_free(w);
    *w = n;
    return go(w, step, f, c, g + 1);
}

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    return go(world, step, on_frame, context, 0);
}
