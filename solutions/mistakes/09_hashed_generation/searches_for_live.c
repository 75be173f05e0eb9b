/* Mistake: The table counts, but a search of the world says who is live.
 * Expect: quadratic searches-a-list */
#include "life.h"

#include <stdlib.h>

bool hashed_generation(const cell_list *world, cell_list *out) {
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    const size_t size = 16 * world->length + 1;
    int *scores = calloc(size, sizeof *scores); /* 2 for each neighbour */
    posn *cells = calloc(size, sizeof *cells);
    bool ok = scores != NULL && cells != NULL;
    for (size_t i = 0; ok && i < 9 * world->length; i++) {
        const posn offset = {(int)(i % 3) - 1, (int)(i % 9 / 3) - 1};
        const posn cell = posn_shift(world->items[i / 9], offset);
        size_t at = (cell.x * odd + cell.y) * odd % size;
        while (scores[at] > 0 && !posn_equal(cells[at], cell)) {
            at = (at + 1) % size;
        }
        cells[at] = cell;
        scores[at] += i % 9 == 4 ? 0 : 2;
    }
    for (size_t at = 0; ok && at < size; at++) {
        const bool survives =
            scores[at] == 4 && cell_list_contains(world, cells[at]);
        ok = !(survives || scores[at] == 6) || cell_list_push(out, cells[at]);
    }
    free(scores);
    free(cells);
    return ok;
}
