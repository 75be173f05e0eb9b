/* Linked around three steps (ld --wrap), so that the variable FAULT can make a
 * runner misbehave as a student's might. */
#include "life.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool faulty_step(const cell_list *world,
                 cell_list *out) __asm__("__wrap_next_generation");
bool real_step(const cell_list *world,
               cell_list *out) __asm__("__real_next_generation");
void faulty_draw(const cell_list *world, viewport view,
                 char *canvas) __asm__("__wrap_draw_world");
void real_draw(const cell_list *world, viewport view,
               char *canvas) __asm__("__real_draw_world");
bool faulty_run(cell_list *world, step_fn step, frame_fn on_frame,
                void *context) __asm__("__wrap_run_life");
bool real_run(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) __asm__("__real_run_life");

static bool is_fault(const char *name) {
    const char *const fault = getenv("FAULT");
    return fault != NULL && strcmp(fault, name) == 0;
}

static int descend(volatile const char *above, size_t depth) {
    volatile char room[1024] = {above[0]};
    return depth == 0 ? 0 : descend(room, depth - 1) + room[1];
}

bool faulty_step(const cell_list *world, cell_list *out) {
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
    return !is_fault("memory") && real_step(world, out);
}

void faulty_draw(const cell_list *world, viewport view, char *canvas) {
    if (is_fault("draw")) {
        descend("", 1000000);
    }
    real_draw(world, view, canvas);
}

bool faulty_run(cell_list *world, step_fn step, frame_fn on_frame,
                void *context) {
    return is_fault("return") || real_run(world, step, on_frame, context);
}
