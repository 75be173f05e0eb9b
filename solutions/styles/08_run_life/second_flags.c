/* A synthetic answer: two flags, and a move member by member. */
#include "life.h"

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    uint64_t genNum = 0;
    bool broken = false;
    bool keepGoing = on_frame(world, genNum, context);

    while (keepGoing && !broken) {
        cell_list newWorld = {NULL, 0, 0};
        if (step(world, &newWorld) == true) {
            cell_list_free(world);
            world->items = newWorld.items;
            world->length = newWorld.length;
            world->capacity = newWorld.capacity;
            genNum = genNum + 1;
            keepGoing = on_frame(world, genNum, context);
        } else {
            cell_list_free(&newWorld);
            broken = true;
        }
    }
    return !broken;
}
