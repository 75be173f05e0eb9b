/* Works on a local list, stores it at the end, and prints its progress. */
#include "life.h"

#include <stdio.h>

bool run_life(cell_list *world, step_fn step, frame_fn on_frame,
              void *context) {
    cell_list current = *world;
    *world = (cell_list){0};
    bool ok = true;

    for (uint64_t shown = 0; ok && on_frame(&current, shown, context);
         shown++) {
        printf("%zu cells\n", current.length);
        cell_list next = {0};
        ok = step(&current, &next);
        cell_list_free(ok ? &current : &next);
        if (ok) {
            current = next;
        }
    }
    *world = current;
    return ok;
}
