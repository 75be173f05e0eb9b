/* A correct step 10 with all that a student might add to get in the way of the
 * kernel that includes it. */
#include "../../../../solutions/alternatives/10_bitwise_rule/counter.c" // NOLINT

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    cell_word ones, twos;
} tile, rows, kernel, word;

enum { NORTH, SOUTH, SELF, SIDE, MARGIN };

cell_word load, store, patch, columns, around;

/* Not static, so both kernels define it. */
cell_word evolve(cell_word a, cell_word b);
cell_word evolve(cell_word a, cell_word b) {
    return a ^ b;
}

/* The engine has a function of this name too. */
int tiles_free = 1;

#define above cells->north
#define below cells->south
#define next 1
#define top 2
