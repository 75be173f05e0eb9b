/* Inputs for the models. All of them live in the arena. */
#ifndef MODELS_WORLDS_H
#define MODELS_WORLDS_H

#include "models/shared/inputs.h"

#define CELLS(...)                                                             \
    ((cell_span){(const posn[]){__VA_ARGS__},                                  \
                 sizeof((const posn[]){__VA_ARGS__}) / sizeof(posn)})
#define PAIRS(...)                                                             \
    ((counted_span){(const counted_cell[]){__VA_ARGS__},                       \
                    sizeof((const counted_cell[]){__VA_ARGS__}) /              \
                        sizeof(counted_cell)})

#define NO_CELLS ((cell_span){NULL, 0})
#define BLINKER CELLS({0, 0}, {0, 1}, {0, 2})
#define GLIDER CELLS({1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2})
/* The eight cells around (0,0). */
#define RING                                                                   \
    CELLS({-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1})

/* An int drops this to 0. */
#define BEYOND_32_BITS (INT64_C(1) << 32)

/* A view of the list, good until that changes. */
cell_span span_of(const cell_list *cells);

cell_span shifted(cell_span cells, posn offset);
cell_span sorted(cell_span cells);
cell_span joined(cell_span first, cell_span second);
cell_span shuffled(cell_span cells);
bool span_contains(cell_span cells, posn cell);

/* One of the 512 worlds within 3 by 3 cells: one cell for each bit. */
cell_span three_by_three(unsigned bits);

/* Every cell of a rectangle whose top-left one is (0,0), row by row. */
cell_span rectangle(size_t width, size_t height);

/* `size`, or as much of it as work that is quadratic gets through in seconds.
 */
size_t within_reach(size_t size);

/* A cell no more than `reach` away from `center`, on each axis. */
posn random_near(posn center, size_t reach);

/* One of over a thousand cells, most of them to the right of 0 and below it. */
posn random_place(void);

/* `size` cells around (0,0), in no order, dense enough for things to happen. */
cell_span random_world(size_t size);

#endif
