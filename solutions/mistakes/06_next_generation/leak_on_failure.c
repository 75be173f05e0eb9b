/* Mistake: The early returns skip the frees.
 * Expect: leak leak-after-failure
 * Nudge: Is everything freed when memory runs out half-way? Try
 * fail_allocation with 1, then 2, and so on. */
#include "life.h"

static bool push_cells(const pair_list *pairs, cell_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        if (!cell_list_push(out, pair_cell(pairs->items[i]))) {
            return false;
        }
    }
    return true;
}

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living = {0};

    if (!all_neighbors(world, &touched)) {
        return false;
    }
    if (!frequencies(cells_as_slice(&touched), &counts)) {
        return false;
    }
    if (!live_pairs(world, &counts, &living)) {
        return false;
    }
    const bool ok = push_cells(&living, out);

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
