/* A synthetic answer: reverses the list of cells. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    for (size_t i = 0; i < world->length / 2; i++) {
        posn temp = world->items[i];
        world->items[i] = world->items[world->length - 1 - i];
        world->items[world->length - 1 - i] = temp;
    }
    return world->length > 0;
}
