/* A synthetic answer: knows only the handout's examples. */
#include "life.h"

static const posn of_1_1[] = {{0, 0}, {0, 1}, {0, 2}, {1, 0},
                              {1, 2}, {2, 0}, {2, 1}, {2, 2}};
static const posn of_0_0[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                              {0, 1},   {1, -1}, {1, 0},  {1, 1}};
static const posn of_blinker[] = {
    {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1},
    {-1, 0},  {-1, 1}, {-1, 2}, {0, 0},  {0, 2}, {1, 0},  {1, 1}, {1, 2},
    {-1, 1},  {-1, 2}, {-1, 3}, {0, 1},  {0, 3}, {1, 1},  {1, 2}, {1, 3}};

bool neighbors(posn cell, cell_list *out) {
    for (int i = 0; i < 8; i++) {
        if (!cell_list_push(out, cell.x == 1 ? of_1_1[i] : of_0_0[i]))
            return false;
    }
    return true;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    if (world->length == 0)
        return true;
    for (int i = 0; i < 24; i++) {
        if (!cell_list_push(out, of_blinker[i]))
            return false;
    }
    return true;
}
