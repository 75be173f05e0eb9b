/* Mistake: A live cell survives with any count from two up.
 * Expect: never-crowded
 * Nudge: What happens to a live cell with four neighbours? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    const bool live = cell_list_contains(world, pair_cell(pair));
    return live ? pair.count >= 2 : pair.count == 3;
}
