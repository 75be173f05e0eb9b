/* Mistake: The cell is looked up with x and y exchanged.
 * Expect: transposed
 * Nudge: Have you tried a live cell with two neighbours whose x and y
 * differ? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    const posn cell = pair_cell(pair);
    const bool live = cell_list_contains(world, (posn){cell.y, cell.x});
    return pair.count == 3 || (live && pair.count == 2);
}
