/* A synthetic answer: frees before every return. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list nbrs = {0};
    if (all_neighbors(world, &nbrs) == false) {
        cell_list_free(&nbrs);
        return false;
    }

    slice s = cells_as_slice(&nbrs);
    pair_list freq = {0};
    if (frequencies(s, &freq) == false) {
        pair_list_free(&freq);
        cell_list_free(&nbrs);
        return false;
    }

    pair_list live = {0};
    bool worked = live_pairs(world, &freq, &live);
    pair_list_free(&freq);
    if (worked == false) {
        pair_list_free(&live);
        cell_list_free(&nbrs);
        return false;
    }

    for (size_t k = 0; k < live.length; k++) {
        posn cell = pair_cell(live.items[k]);
        if (cell_list_push(out, cell) == false) {
            pair_list_free(&live);
            cell_list_free(&nbrs);
            return false;
        }
    }
    pair_list_free(&live);
    cell_list_free(&nbrs);
    return true;
}
