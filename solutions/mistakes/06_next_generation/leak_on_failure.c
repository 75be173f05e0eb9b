/* Mistake: The early returns skip the frees.
 * Expect: leak leak-after-failure
 * Nudge: Is everything freed when memory runs out half-way? Try
 * fail_allocation with 1, then 2, and so on. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living = {0};

    if (!all_neighbors(world, &touched) ||
        !frequencies(cells_as_slice(&touched), &counts) ||
        !live_pairs(world, &counts, &living)) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < living.length; i++) {
        ok = cell_list_push(out, pair_cell(living.items[i]));
    }

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
