/* Mistake: The live cells are counted along with their neighbours.
 * Expect: counts-itself
 * Nudge: Do you check exactly which cells follow a blinker? */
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

    const bool ok =
        cell_list_copy(world, &touched) && all_neighbors(world, &touched) &&
        frequencies(cells_as_slice(&touched), &counts) &&
        live_pairs(world, &counts, &living) && push_cells(&living, out);

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
