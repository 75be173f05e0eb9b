/* Mistake: The results of the stages are thrown away.
 * Expect: ignored-failure
 * Nudge: What should the function return when an allocation fails? Try
 * fail_allocation. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living = {0};

    all_neighbors(world, &touched);
    frequencies(cells_as_slice(&touched), &counts);
    live_pairs(world, &counts, &living);
    for (size_t i = 0; i < living.length; i++) {
        cell_list_push(out, pair_cell(living.items[i]));
    }

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return true;
}
