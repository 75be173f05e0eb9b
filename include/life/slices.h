/* Views of arrays of any type, and counts of their values. All provided. */
#ifndef LIFE_SLICES_H
#define LIFE_SLICES_H

#include "cells.h"

/* Whether the items that `a` and `b` point at have the same value. */
typedef bool (*equal_fn)(const void *a, const void *b);

/* A view of `length` items of `item_size` bytes each. It owns nothing, so it
 * is passed by value and never freed. `items` may be NULL if length is 0. */
typedef struct {
    const void *items;
    size_t length, item_size;
    equal_fn equal;
} slice;

/* `value` is borrowed: it points into an array that someone else owns, and is
 * good only until that array is freed or moved. */
typedef struct {
    const void *value;
    size_t count;
} count_pair;

/* A list that grows, like cell_list. `{0}` is the empty list. */
typedef struct {
    count_pair *items;
    size_t length, capacity;
} pair_list;

/* Whether `a` comes strictly before `b`. */
typedef bool (*pair_less_fn)(count_pair a, count_pair b);

/* The address of item `index`, which must be less than list.length. */
const void *slice_at(slice list, size_t index);

/* All but the first item. `list` must not be empty. */
slice slice_rest(slice list);

/* A view of `cells`, good until that list is freed or pushed to. */
slice cells_as_slice(const cell_list *cells);

/* The value of a pair that counts cells. */
posn pair_cell(count_pair pair);

/* Appends `pair`. Returns false, with the list as it was, if memory ran out. */
bool pair_list_push(pair_list *list, count_pair pair);

/* Sorts in the order of `less`, such as your count_pair_less. */
void pair_list_sort(pair_list *list, pair_less_fn less);

/* Prints pairs that count cells on one line, such as "(0,0): 3, (0,1): 1". */
void pair_list_print(const pair_list *list);

/* Releases the pairs, but not the values they borrow, and leaves `{0}`. */
void pair_list_free(pair_list *list);

#endif
