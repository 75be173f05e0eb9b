/* Mistake: A dead cell always stays dead.
 * Expect: never-born
 * Nudge: Can a dead cell come to life in any of your tests? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    const bool live = cell_list_contains(world, pair_cell(pair));
    return live && (pair.count == 2 || pair.count == 3);
}
