/* A synthetic answer: a helper moves the fields, and a flag ends the loop. */
#include "life.h"

static bool advance(cell_list *current, step_fn rule) {
    cell_list upcoming = {NULL, 0, 0};
    if (!rule(current, &upcoming)) {
        cell_list_free(&upcoming);
        return false;
    }
    cell_list_free(current);
    current->items = upcoming.items;
    current->length = upcoming.length;
    current->capacity = upcoming.capacity;
    return true;
}

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    uint64_t count = 0;
    bool running = on_frame(world, count, context);
    while (running) {
        if (!advance(world, step))
            return false;
        count++;
        running = on_frame(world, count, context);
    }
    return true;
}
