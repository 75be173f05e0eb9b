/* Cells, lists of cells, and a window onto the plane. All provided. */
#ifndef LIFE_CELLS_H
#define LIFE_CELLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A place on the plane: x grows to the right, y grows downward. Both lie
 * strictly between -COORDINATE_LIMIT and COORDINATE_LIMIT, so the sum or the
 * difference of two coordinates always fits in an int64_t. */
typedef struct {
    int64_t x, y;
} posn;

#define COORDINATE_LIMIT (INT64_C(1) << 62)

/* A list that grows. `{0}` is the empty list, with items == NULL. `items` is
 * malloc memory with room for `capacity` cells; the first `length` are used. */
typedef struct {
    posn *items;
    size_t length, capacity;
} cell_list;

/* A rectangle of the plane. `origin` is its top-left cell. */
typedef struct {
    posn origin;
    size_t width, height;
} viewport;

bool posn_equal(posn a, posn b);

/* Whether a comes strictly before b: by x, then by y. */
bool posn_less(posn a, posn b);

/* `cell`, moved by `offset`. */
posn posn_shift(posn cell, posn offset);

/* Appends `cell`. Returns false, with the list as it was, if memory ran out.
 * The items may move, so pointers into the list are stale afterwards. */
bool cell_list_push(cell_list *list, posn cell);

/* Looks at every item in turn, so the list need not be sorted. */
bool cell_list_contains(const cell_list *list, posn cell);

/* Fills the empty list `out` with the cells of `from`. Returns false if memory
 * ran out. The caller frees `out` either way. */
bool cell_list_copy(const cell_list *from, cell_list *out);

/* Moves every cell by `offset`. */
void cell_list_shift(cell_list *list, posn offset);

/* Sorts in the order of posn_less. */
void cell_list_sort(cell_list *list);

/* Prints one line to standard output, such as "(0,0) (0,1)". */
void cell_list_print(const cell_list *list);

/* Releases the items and leaves `{0}`, so a second call does no harm. */
void cell_list_free(cell_list *list);

/* The bytes that draw_world writes for `view`, newlines and NUL included. */
size_t canvas_size(viewport view);

/* Sample worlds. Each fills the empty list `out`, and returns false if memory
 * ran out. The caller frees `out` either way. */
bool world_block(cell_list *out);   /* (0,0) (0,1) (1,0) (1,1) */
bool world_blinker(cell_list *out); /* (0,0) (0,1) (0,2) */
bool world_glider(cell_list *out);  /* (1,0) (2,1) (0,2) (1,2) (2,2) */

/* Each cell of `area` is live with probability `density`, from 0 to 1. The
 * same seed gives the same world on every machine. */
bool world_random(viewport area, double density, uint64_t seed, cell_list *out);

#endif
