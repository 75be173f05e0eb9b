/* Mistake: The table has no room for the live cells themselves.
 * Expect: outside-block
 * Nudge: Do you try a world of one cell? */
#include "life.h"

#include <stdlib.h>

typedef struct entry {
    posn cell;
    int score; /* 2 a neighbour, 1 if live */
    struct entry *next;
} entry;

bool hashed_generation(const cell_list *world, cell_list *out) {
    if (world->length == 0) {
        return true;
    }
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    const size_t size = 8 * world->length;
    entry **buckets = calloc(size, sizeof *buckets);
    entry *entries = calloc(size, sizeof *entries);
    entry *end = entries;
    bool ok = buckets != NULL && entries != NULL;
    for (size_t i = 0; ok && i < 9 * world->length; i++) {
        const posn offset = {(int)(i % 3) - 1, (int)(i % 9 / 3) - 1};
        const posn cell = posn_shift(world->items[i / 9], offset);
        entry **link = &buckets[((cell.x * odd + cell.y) * odd >> 32) % size];
        while (*link != NULL && !posn_equal((*link)->cell, cell)) {
            link = &(*link)->next;
        }
        *link = *link != NULL ? *link : end++;
        (*link)->cell = cell;
        (*link)->score += i % 9 == 4 ? 1 : 2;
    }
    for (const entry *at = entries; ok && at < end; at++) {
        ok = at->score < 5 || at->score > 7 || cell_list_push(out, at->cell);
    }
    free(buckets);
    free(entries);
    return ok;
}
