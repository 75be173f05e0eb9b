/* A synthetic answer: jumps to labels that tidy up. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    bool result = false;
    cell_list nbrs = {0};
    pair_list tally = {0};
    pair_list winners = {0};

    if (!all_neighbors(world, &nbrs))
        goto free_nbrs;
    if (!frequencies(cells_as_slice(&nbrs), &tally))
        goto free_tally;
    if (!live_pairs(world, &tally, &winners))
        goto free_all;
    for (size_t k = winners.length; k > 0; k--) {
        posn c = pair_cell(winners.items[k - 1]);
        if (!cell_list_push(out, c))
            goto free_all;
    }
    result = true;

free_all:
    pair_list_free(&winners);
free_tally:
    pair_list_free(&tally);
free_nbrs:
    cell_list_free(&nbrs);
    return result;
}
