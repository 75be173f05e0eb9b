/* One generation of a small pattern, worked out on a dense grid. It needs none
 * of the course's steps, and gives none of them away. */
#ifndef LIFE_RUNNER_BOARD_H
#define LIFE_RUNNER_BOARD_H

#include "life/cells.h"

#include <stdio.h>

/* The largest side whose row of squares fits in 80 columns. */
enum { BOARD_SIDE = 39 };

/* A board is drawn at each stage, with a character to a square:
 *
 *   BEFORE, AFTER   O for a live cell
 *   COUNTS          how many live neighbours it has
 *   CHANGES         + is born, O survives, x dies */
typedef enum { BEFORE, COUNTS, CHANGES, AFTER, STAGE_COUNT } stage;

typedef struct {
    viewport area; /* the pattern, and one cell more on every side */
    /* A string for each stage, in reading order, with '.' for nothing. */
    char squares[STAGE_COUNT][BOARD_SIDE * BOARD_SIDE + 1];
} board;

/* Returns false if `world`, which must have no repeats, is too large. */
bool board_fill(board *grid, const cell_list *world);

/* The cell that a square stands for. */
posn board_cell(const board *grid, size_t square);

/* A figure of the counts, with the live cells and the births marked. */
void board_write_svg(FILE *to, const board *grid);

#endif
