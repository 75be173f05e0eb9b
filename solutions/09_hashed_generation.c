#include "life.h"

#include <stdlib.h>

/* What is known of one cell. */
typedef struct entry {
    posn cell;
    int live_neighbors;
    bool live;
    struct entry *next; /* in the same bucket, or NULL */
} entry;

/* A hash table with chaining. Each bucket starts a linked list of the entries
 * whose hash leads there. The entries themselves lie side by side in one array,
 * which saves a malloc for each and makes them quick to go through. */
typedef struct {
    entry **buckets;
    int bucket_bits; /* there are 2 to the power of this many buckets */
    entry *entries;
    size_t length;
} cell_table;

/* Multiplying by a large odd number carries each bit up into the higher ones,
 * so the top bits of the product depend on all the others. The arithmetic is
 * unsigned, because signed overflow is undefined. */
static uint64_t scramble(uint64_t bits) {
    return bits * UINT64_C(0x9e3779b97f4a7c15);
}

/* A number of `bits` bits, which every bit of x and of y affects. */
static size_t hash(posn cell, int bits) {
    uint64_t row = scramble((uint64_t)cell.y);
    row ^= row >> 32; /* Without this, x and y could cancel along a line. */
    return (size_t)(scramble(row + (uint64_t)cell.x) >> (64 - bits));
}

/* Makes room for `most` entries, at least one, so that the table never has to
 * grow. The caller frees the table, whatever the result. */
static bool table_init(cell_table *table, size_t most) {
    *table = (cell_table){.bucket_bits = 1};
    while ((size_t)1 << table->bucket_bits < most) {
        table->bucket_bits++;
    }
    table->buckets = calloc((size_t)1 << table->bucket_bits, sizeof(entry *));
    table->entries = malloc(most * sizeof(entry));
    return table->buckets != NULL && table->entries != NULL;
}

static void table_free(cell_table *table) {
    free(table->buckets);
    free(table->entries);
}

/* The entry for `cell`, which is added if there is none yet. */
static entry *table_entry(cell_table *table, posn cell) {
    entry **bucket = &table->buckets[hash(cell, table->bucket_bits)];
    for (entry *at = *bucket; at != NULL; at = at->next) {
        /* This is posn_equal, written out to save a call in the hottest loop.
         */
        if (at->cell.x == cell.x && at->cell.y == cell.y) {
            return at;
        }
    }
    entry *added = &table->entries[table->length++];
    *added = (entry){.cell = cell, .next = *bucket};
    *bucket = added;
    return added;
}

/* Marks `cell` as live, and adds one to the count of each of its neighbours. */
static void count_cell(cell_table *table, posn cell) {
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            entry *found = table_entry(table, (posn){cell.x + dx, cell.y + dy});
            if (dx == 0 && dy == 0) {
                found->live = true;
            } else {
                found->live_neighbors++;
            }
        }
    }
}

/* Appends the cells that live in the next generation to `out`. */
static bool push_living(const cell_table *table, cell_list *out) {
    for (size_t i = 0; i < table->length; i++) {
        const entry *at = &table->entries[i];
        /* Being live sets the lowest bit, which turns only a 2 into a 3. */
        const bool lives = (at->live_neighbors | at->live) == 3;
        if (lives && !cell_list_push(out, at->cell)) {
            return false;
        }
    }
    return true;
}

bool hashed_generation(const cell_list *world, cell_list *out) {
    if (world->length == 0) {
        return true; /* malloc may answer a request for nothing with NULL. */
    }
    cell_table table;
    bool ok = table_init(&table, 9 * world->length);
    for (size_t i = 0; ok && i < world->length; i++) {
        count_cell(&table, world->items[i]);
    }
    ok = ok && push_living(&table, out);
    table_free(&table);
    return ok;
}
