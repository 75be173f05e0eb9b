/* Mistake: Cells with a negative coordinate are taken to be off the edge.
 * Expect: no-negatives
 * Nudge: What if a cell is born at a negative x or y? */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living = {0};

    bool ok = all_neighbors(world, &touched) &&
              frequencies(cells_as_slice(&touched), &counts) &&
              live_pairs(world, &counts, &living);
    for (size_t i = 0; ok && i < living.length; i++) {
        const posn cell = pair_cell(living.items[i]);
        ok = cell.x < 0 || cell.y < 0 || cell_list_push(out, cell);
    }

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
