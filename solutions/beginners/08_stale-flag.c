#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    uint64_t gen = 0;
    bool running = on_frame(world, gen, context);
    while (running) {
        cell_list next = {0};
        if (!step(world, &next)) {
            cell_list_free(&next);
            return false;
        }
        cell_list_free(world);
        *world = next;
        gen++;
        bool running = on_frame(world, gen, context);
    }
    return true;
}
