/* A synthetic answer: a status flag and a helper for the last stage. */
#include "life.h"

static bool strip_counts(pair_list from, cell_list *to) {
    size_t i = 0;
    while (i < from.length) {
        if (!cell_list_push(to, pair_cell(from.items[i]))) {
            return false;
        }
        i += 1;
    }
    return true;
}

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list stage1 = {0};
    pair_list stage2 = {0}, stage3 = {0};

    bool fine = all_neighbors(world, &stage1);
    if (fine) {
        fine = frequencies(cells_as_slice(&stage1), &stage2);
    }
    if (fine) {
        fine = live_pairs(world, &stage2, &stage3);
    }
    if (fine) {
        fine = strip_counts(stage3, out);
    }

    cell_list_free(&stage1);
    pair_list_free(&stage2);
    pair_list_free(&stage3);
    return fine;
}
