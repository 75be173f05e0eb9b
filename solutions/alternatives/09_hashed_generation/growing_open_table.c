/* Open addressing, in a table that doubles when it is half full. A neighbour
 * scores 2 and the cell itself 1, so the scores that live are 5, 6 and 7. */
#include "life.h"

#include <stdlib.h>

typedef struct {
    posn cell;
    int score; /* 0 in a free slot */
} slot;

typedef struct {
    slot *slots;
    size_t used, capacity;
} table;

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 33)) * UINT64_C(0xff51afd7ed558ccd);
    bits = (bits ^ (bits >> 33)) * UINT64_C(0xc4ceb9fe1a85ec53);
    return bits ^ (bits >> 33);
}

static void place(table *scores, posn cell, int score) {
    size_t i = scramble(scramble((uint64_t)cell.x) ^ (uint64_t)cell.y) %
               scores->capacity;
    while (scores->slots[i].score != 0 &&
           !posn_equal(scores->slots[i].cell, cell)) {
        i = (i + 1) % scores->capacity;
    }
    scores->used += scores->slots[i].score == 0;
    scores->slots[i].cell = cell;
    scores->slots[i].score += score;
}

static bool add(table *scores, posn cell, int score) {
    if (2 * scores->used >= scores->capacity) {
        table larger = {.capacity = 2 * scores->capacity + 7};
        larger.slots = calloc(larger.capacity, sizeof(slot));
        if (larger.slots == NULL) {
            return false;
        }
        for (size_t i = 0; i < scores->capacity; i++) {
            if (scores->slots[i].score != 0) {
                place(&larger, scores->slots[i].cell, scores->slots[i].score);
            }
        }
        free(scores->slots);
        *scores = larger;
    }
    place(scores, cell, score);
    return true;
}

bool hashed_generation(const cell_list *world, cell_list *out) {
    table scores = {0};
    cell_list touched = {0};
    bool ok = all_neighbors(world, &touched);
    for (size_t i = 0; ok && i < touched.length; i++) {
        ok = add(&scores, touched.items[i], 2);
    }
    for (size_t i = 0; ok && i < world->length; i++) {
        ok = add(&scores, world->items[i], 1);
    }
    for (size_t i = 0; ok && i < scores.capacity; i++) {
        const slot at = scores.slots[i];
        ok = at.score < 5 || at.score > 7 || cell_list_push(out, at.cell);
    }
    cell_list_free(&touched);
    free(scores.slots);
    return ok;
}
