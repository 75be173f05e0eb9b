/* A synthetic answer: a helper that swaps old and new. */
#include "life.h"

static void swap_lists(cell_list *p, cell_list *q) {
    cell_list tmp = *p;
    *p = *q;
    *q = tmp;
}

static bool advance(cell_list *w, step_fn f) {
    cell_list spare = {0};
    bool worked = f(w, &spare);
    if (worked)
        swap_lists(w, &spare);
    cell_list_free(&spare);
    return worked;
}

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (uint64_t t = 0;; t++) {
        if (!on_frame(world, t, context))
            break;
        if (!advance(world, step))
            return false;
    }
    return true;
}
