/* Mistake: count == 2 || 3 is always true.
 * Expect: nothing-dies
 * Nudge: What happens to a live cell with no neighbours? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    if (cell_list_contains(world, pair_cell(pair))) {
        return pair.count == 2 || 3;
    }
    return pair.count == 3;
}
