/* One generation of a small pattern, worked out on a dense grid. It needs none
 * of the course's steps, and gives none of them away. */
#ifndef LIFE_RUNNER_BOARD_H
#define LIFE_RUNNER_BOARD_H

#include "life/cells.h"

#include <stdio.h>

/* The largest side whose row of squares fits in 80 columns. */
enum { BOARD_SIDE = 39 };

typedef enum { STAYS_DEAD, IS_BORN, SURVIVES, DIES } outcome;

typedef struct {
    bool live;
    int count; /* of live neighbours */
    outcome outcome;
} square;

typedef struct {
    viewport area; /* the pattern, and one cell more on every side */
    square squares[BOARD_SIDE][BOARD_SIDE]; /* by row, then column */
} board;

/* Returns false if `world` is too large, with only `area` set. */
bool board_fill(board *grid, const cell_list *world);

/* The cell that a square stands for. */
posn board_cell(const board *grid, size_t row, size_t column);

/* A figure of the counts, with the live cells and the births marked. */
void board_write_svg(FILE *to, const board *grid);

#endif
