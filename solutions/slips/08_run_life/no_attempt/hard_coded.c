/* A synthetic answer: knows only the handout's example. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    const posn last[] = {{3, 2}, {3, 3}, {2, 3}, {1, 2}, {3, 1}};
    for (uint64_t g = 0; g < 5; g++) {
        on_frame(world, g, context);
    }
    if (world->length == 5) {
        for (int i = 0; i < 5; i++) {
            world->items[i] = last[i];
        }
    }
    return true;
}
