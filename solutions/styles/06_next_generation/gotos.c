/* A synthetic answer: jumps to one clean-up label. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list around = {0};
    pair_list tally = {0};
    pair_list winners = {0};
    bool result = false;

    if (!all_neighbors(world, &around))
        goto cleanup;
    if (!frequencies(cells_as_slice(&around), &tally))
        goto cleanup;
    if (!live_pairs(world, &tally, &winners))
        goto cleanup;
    for (size_t i = 0; i < winners.length; i++) {
        if (!cell_list_push(out, pair_cell(winners.items[i])))
            goto cleanup;
    }
    result = true;

cleanup:
    pair_list_free(&winners);
    pair_list_free(&tally);
    cell_list_free(&around);
    return result;
}
