/* Mistake: Three neighbours count only for a birth.
 * Expect: dies-with-three
 * Nudge: What happens to a live cell with three neighbours? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    const bool live = cell_list_contains(world, pair_cell(pair));
    return live ? pair.count == 2 : pair.count == 3;
}
