/* Mistake: The old cells are carried over into the new world.
 * Expect: nothing-dies
 * Nudge: Does a cell die in any of your tests? */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living = {0};

    bool ok = all_neighbors(world, &touched) &&
              frequencies(cells_as_slice(&touched), &counts) &&
              live_pairs(world, &counts, &living) && cell_list_copy(world, out);
    for (size_t i = 0; ok && i < living.length; i++) {
        const posn cell = pair_cell(living.items[i]);
        ok = cell_list_contains(out, cell) || cell_list_push(out, cell);
    }

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
