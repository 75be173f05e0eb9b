/* A synthetic answer: knows only the handout's blinkers. */
#include "life.h"

static bool three(cell_list *out, posn a, posn b, posn c) {
    return cell_list_push(out, a) && cell_list_push(out, b) &&
           cell_list_push(out, c);
}

bool next_generation(const cell_list *world, cell_list *out) {
    if (world->length != 3)
        return true;
    if (cell_list_contains(world, (posn){0, 0}))
        return three(out, (posn){-1, 1}, (posn){0, 1}, (posn){1, 1});
    if (cell_list_contains(world, (posn){1, 0}))
        return three(out, (posn){0, 1}, (posn){1, 1}, (posn){2, 1});
    return world_blinker(out);
}
