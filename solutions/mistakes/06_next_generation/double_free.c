/* Mistake: A failure frees the items, and the shared clean-up does too.
 * Expect: double-free
 * Nudge: What happens when an allocation fails late in the work? Try
 * fail_allocation with 1, then 2, and so on. */
#include "life.h"

#include <stdlib.h>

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

    if (!ok) {
        free(touched.items);
    }
    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
