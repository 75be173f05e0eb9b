/* A synthetic answer: an endless loop with returns inside. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    uint64_t gen = 0;
    while (1) {
        bool go_on = on_frame(world, gen, context);
        if (go_on == false) {
            return true;
        }
        cell_list newer = {0};
        if (step(world, &newer) == false) {
            cell_list_free(&newer);
            return false;
        }
        cell_list_free(world);
        *world = newer;
        gen = gen + 1;
    }
}
