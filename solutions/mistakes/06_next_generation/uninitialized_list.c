/* Mistake: A list is declared without = {0}.
 * Expect: uninitialised list-uninitialised */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    pair_list counts = {0};
    pair_list living;

    bool ok = all_neighbors(world, &touched) &&
              frequencies(cells_as_slice(&touched), &counts) &&
              live_pairs(world, &counts, &living);
    for (size_t i = 0; ok && i < living.length; i++) {
        ok = cell_list_push(out, pair_cell(living.items[i]));
    }

    pair_list_free(&living);
    pair_list_free(&counts);
    cell_list_free(&touched);
    return ok;
}
