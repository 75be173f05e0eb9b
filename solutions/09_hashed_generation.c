#include "life.h"

#include <stdlib.h>

/* What is known of one cell. A slot of zeros is free. */
typedef struct {
    posn cell;
    unsigned char live_neighbors;
    bool live, used;
} slot;

/* A hash table with open addressing: a cell lies in the first slot, from the
 * one that its hash names, that no other cell had taken. */
typedef struct {
    slot *slots;
    size_t capacity; /* a power of two, so that a mask can do the work of % */
} cell_table;

/* Multiplying by a large odd number carries each bit up into all the higher
 * ones, and the shift brings those down again. */
static uint64_t mix(uint64_t bits) {
    bits *= UINT64_C(0x9e3779b97f4a7c15);
    return bits ^ (bits >> 32);
}

/* Every bit of x and of y affects the low bits, which choose the slot. The
 * arithmetic is unsigned because signed overflow is undefined. */
static uint64_t hash(posn cell) {
    return mix(mix(mix((uint64_t)cell.x) + (uint64_t)cell.y));
}

/* Makes room for `cells` live cells and eight neighbours of each, with a
 * quarter of the slots to spare, so that the table never has to grow. */
static bool table_init(cell_table *table, size_t cells) {
    table->capacity = 1;
    while (table->capacity / 12 < cells) {
        table->capacity *= 2;
    }
    table->slots = calloc(table->capacity, sizeof *table->slots);
    return table->slots != NULL;
}

/* The slot of `cell`, which takes a free one if it has none yet. */
static slot *table_slot(cell_table *table, posn cell) {
    const size_t mask = table->capacity - 1;
    size_t i = hash(cell) & mask;
    while (table->slots[i].used && !posn_equal(table->slots[i].cell, cell)) {
        i = (i + 1) & mask;
    }
    table->slots[i].cell = cell;
    table->slots[i].used = true;
    return &table->slots[i];
}

/* Marks `cell` as live, and adds one to the count of each of its neighbours. */
static void count_cell(cell_table *table, posn cell) {
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            slot *found = table_slot(table, (posn){cell.x + dx, cell.y + dy});
            if (dx == 0 && dy == 0) {
                found->live = true;
            } else {
                found->live_neighbors++;
            }
        }
    }
}

static bool push_living(const cell_table *table, cell_list *out) {
    for (size_t i = 0; i < table->capacity; i++) {
        const slot *at = &table->slots[i];
        const bool lives =
            at->live_neighbors == 3 || (at->live_neighbors == 2 && at->live);
        if (lives && !cell_list_push(out, at->cell)) {
            return false;
        }
    }
    return true;
}

bool hashed_generation(const cell_list *world, cell_list *out) {
    cell_table table;
    if (!table_init(&table, world->length)) {
        return false;
    }
    for (size_t i = 0; i < world->length; i++) {
        count_cell(&table, world->items[i]);
    }
    const bool ok = push_living(&table, out);
    free(table.slots);
    return ok;
}
