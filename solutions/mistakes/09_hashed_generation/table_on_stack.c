/* Mistake: the table is a local array, which a large world overflows.
 * Expect: large-input array-on-stack */
#include "life.h"

#include <string.h>

typedef struct entry {
    posn cell;
    int live_neighbors;
    bool live;
    struct entry *next;
} entry;

typedef struct {
    entry **buckets;
    size_t bucket_count;
    entry *entries;
    size_t length;
} cell_table;

static uint64_t mix(uint64_t bits) {
    bits *= UINT64_C(0x9e3779b97f4a7c15);
    return bits ^ (bits >> 32);
}

static uint64_t hash(posn cell) {
    return mix(mix(mix((uint64_t)cell.y) + (uint64_t)cell.x));
}

static entry *table_entry(cell_table *table, posn cell) {
    entry **bucket = &table->buckets[hash(cell) & (table->bucket_count - 1)];
    for (entry *at = *bucket; at != NULL; at = at->next) {
        if (at->cell.x == cell.x && at->cell.y == cell.y) {
            return at;
        }
    }
    entry *added = &table->entries[table->length++];
    *added = (entry){.cell = cell, .next = *bucket};
    *bucket = added;
    return added;
}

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

static bool push_living(const cell_table *table, cell_list *out) {
    for (size_t i = 0; i < table->length; i++) {
        const entry *at = &table->entries[i];
        const bool lives = (at->live_neighbors | at->live) == 3;
        if (lives && !cell_list_push(out, at->cell)) {
            return false;
        }
    }
    return true;
}

bool hashed_generation(const cell_list *world, cell_list *out) {
    size_t count = 16;
    while (count < 9 * world->length) {
        count *= 2;
    }
    entry *buckets[count];
    entry entries[count];
    memset(buckets, 0, sizeof buckets);
    cell_table table = {buckets, count, entries, 0};
    for (size_t i = 0; i < world->length; i++) {
        count_cell(&table, world->items[i]);
    }
    return push_living(&table, out);
}
