/* Linked around three steps (ld --wrap), so that the variable FAULT can make a
 * runner misbehave as a student's might. */
#include "life.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(next_generation) __real_next_generation, __wrap_next_generation;
__typeof__(draw_world) __real_draw_world, __wrap_draw_world;
__typeof__(run_life) __real_run_life, __wrap_run_life;

static bool is_fault(const char *name) {
    const char *const fault = getenv("FAULT");
    return fault != NULL && strcmp(fault, name) == 0;
}

static int descend(volatile const char *above, size_t depth) {
    volatile char room[1024] = {above[0]};
    return depth == 0 ? 0 : descend(room, depth - 1) + room[1];
}

bool __wrap_next_generation(const cell_list *world, cell_list *out) {
    if (is_fault("recursion")) {
        return descend("", 1000000) == 0;
    }
    if (is_fault("abort")) {
        abort();
    }
    if (is_fault("todo")) {
        TODO(world, out);
    }
    if (is_fault("slow")) {
        sleep(200);
    }
    if (is_fault("plod")) {
        usleep(50000);
    }
    if (is_fault("print")) {
        printf("debugging %zu cells\n", world->length);
    }
    return !is_fault("memory") && __real_next_generation(world, out);
}

void __wrap_draw_world(const cell_list *world, viewport view, char *canvas) {
    if (is_fault("draw")) {
        descend("", 1000000);
    }
    __real_draw_world(world, view, canvas);
}

bool __wrap_run_life(cell_list *world, step_fn step, frame_fn on_frame,
                     void *context) {
    return is_fault("return") ||
           __real_run_life(world, step, on_frame, context);
}
// NOLINTEND(bugprone-reserved-identifier)
