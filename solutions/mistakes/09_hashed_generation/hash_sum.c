/* Mistake: The hash starts from x + y, which one diagonal keeps constant.
 * Expect: collapse hash-of-cells */
#include "life.h"

#include <stdlib.h>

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
    return mix(mix((uint64_t)cell.x + (uint64_t)cell.y));
}

static bool table_init(cell_table *table, size_t most) {
    *table = (cell_table){.bucket_count = 1};
    while (table->bucket_count < most) {
        table->bucket_count *= 2;
    }
    table->buckets = calloc(table->bucket_count, sizeof(entry *));
    table->entries = calloc(most, sizeof(entry));
    return table->buckets != NULL && table->entries != NULL;
}

static void table_free(cell_table *table) {
    free(table->buckets);
    free(table->entries);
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
    if (world->length == 0) {
        return true;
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
