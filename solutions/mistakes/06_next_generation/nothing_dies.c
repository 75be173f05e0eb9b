/* Mistake: The old cells are carried over into the new world.
 * Expect: nothing-dies
 * Nudge: Does a cell die in any of your tests? */
#include "life.h"

static bool push_cells(const pair_list *pairs, cell_list *out) {
    for (size_t i = 0; i < pairs->length; i++) {
        const posn cell = pair_cell(pairs->items[i]);
        if (!cell_list_contains(out, cell) && !cell_list_push(out, cell)) {
            return false;
        }
    }
    return true;
}

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living = {0};

    const bool ok = all_neighbors(world, &touched) &&
                    frequencies(cells_as_slice(&touched), &counts) &&
                    live_pairs(world, &counts, &living) &&
                    cell_list_copy(world, out) && push_cells(&living, out);

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
