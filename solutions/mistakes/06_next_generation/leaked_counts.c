/* Mistake: The list of counts is never freed.
 * Expect: leak list-not-freed
 * Nudge: Does any of your tests use a world with live cells? */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living = {0};

    bool ok = all_neighbors(world, &touched) &&
              frequencies(cells_as_slice(&touched), &counts) &&
              live_pairs(world, &counts, &living);
    for (size_t i = 0; ok && i < living.length; i++) {
        ok = cell_list_push(out, pair_cell(living.items[i]));
    }

    pair_list_free(&living);
    cell_list_free(&touched);
    return ok;
}
