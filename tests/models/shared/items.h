/* Slices of four types, for the steps that must work on any. A model writes
 * items as cells and names the type in input.variant. Except in a slice of
 * cells, x alone decides an item's value. */
#ifndef MODELS_ITEMS_H
#define MODELS_ITEMS_H

#include "models/shared/inputs.h"

typedef enum {
    OF_CELLS,
    OF_INTS,
    OF_STRINGS, /* equal strings lie at different addresses */
    OF_BADGES,  /* a struct: equal by id, whatever the other bytes hold */
    ITEM_TYPES,
} item_type;

#define NUMBERS(...)                                                           \
    numbered_items((const int[]){__VA_ARGS__},                                 \
                   sizeof((const int[]){__VA_ARGS__}) / sizeof(int))
cell_span numbered_items(const int *numbers, size_t length);

/* `length` items that take `distinct` different values, in no order. */
cell_span random_items(size_t length, size_t distinct);

/* A fresh slice in the arena. No two badges ever have the same bytes. */
slice items_as_slice(item_type type, cell_span items);

/* The other way: an input with `list` as its cells and `value`, unless that is
 * NULL, as its cell. Strings and structs are numbered from 1 as they turn up.
 */
input *slice_as_input(slice list, const void *value);

/* The cell that stands for the item's value: equal items have equal keys. */
posn item_key(item_type type, posn item);

/* Whether equal items of this type also have equal bytes. */
bool is_plain_bytes(item_type type);

void write_item(text *to, item_type type, posn item);
void write_items(text *to, item_type type, cell_span items);

/* As "[(1,2): 3, (4,5): 1]". */
void write_counts(text *to, item_type type, counted_span counts);

#endif
