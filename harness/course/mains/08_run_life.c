#include "life.h"

#include <stdio.h>

static bool print_frame(const cell_list *world, uint64_t generation,
                        void *context) {
    (void)context; /* This says "unused on purpose" to the compiler. */
    printf("generation %d: ", (int)generation);
    cell_list_print(world);
    return generation < 4;
}

int main(void) {
    posn cells[] = {{2, 1}, {2, 2}, {0, 1}, {1, 2}, {2, 0}};
    const cell_list start = {cells, 5, 5};
    cell_list world = {0};

    if (cell_list_copy(&start, &world)) {
        const bool ok = run_life(&world, next_generation, print_frame, NULL);
        printf("run_life returned %s, leaving:\n", ok ? "true" : "false");
        cell_list_print(&world);
    }

    cell_list_free(&world);
    return 0;
}
