/* Mistake: Cells with the same bucket are taken to be the same cell.
 * Expect: place
 * Nudge: Do you compare with next_generation on a random world? */
#include "life.h"

#include <stdlib.h>

static uint64_t mix(uint64_t bits) {
    bits *= UINT64_C(0x9e3779b97f4a7c15);
    return bits ^ (bits >> 32);
}

bool hashed_generation(const cell_list *world, cell_list *out) {
    size_t size = 1;
    while (size < 9 * world->length) {
        size *= 2;
    }
    int *scores = calloc(size, sizeof *scores); /* 2 a neighbour, 1 if live */
    posn *cells = calloc(size, sizeof *cells);
    bool ok = scores != NULL && cells != NULL;
    for (size_t i = 0; ok && i < 9 * world->length; i++) {
        const posn offset = {(int)(i % 3) - 1, (int)(i % 9 / 3) - 1};
        const posn cell = posn_shift(world->items[i / 9], offset);
        size_t at = mix(mix(mix(cell.y) + cell.x)) % size;
        cells[at] = scores[at] > 0 ? cells[at] : cell;
        scores[at] = i % 9 == 4 ? scores[at] | 1 : scores[at] + 2;
    }
    for (size_t at = 0; ok && at < size; at++) {
        ok = scores[at] < 5 || scores[at] > 7 || cell_list_push(out, cells[at]);
    }
    free(scores);
    free(cells);
    return ok;
}
