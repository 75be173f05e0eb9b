/* Mistake: The const world is sorted through a copy of its struct.
 * Expect: changed-input
 * Nudge: Is an unsorted world still in the same order after the call? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    cell_list sorted = *world;
    cell_list_sort(&sorted);
    const bool live = cell_list_contains(&sorted, pair_cell(pair));
    return pair.count == 3 || (live && pair.count == 2);
}
