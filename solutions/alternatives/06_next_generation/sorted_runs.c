/* Sorts the neighbours, so that equal cells form runs, and measures each. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list touched = {0};
    bool ok = all_neighbors(world, &touched);
    cell_list_sort(&touched);

    size_t end = touched.length;
    while (ok && end > 0) {
        const posn cell = touched.items[end - 1];
        count_pair pair = {&cell, 0};
        while (end > 0 && posn_equal(touched.items[end - 1], cell)) {
            pair.count++;
            end--;
        }
        ok = !alive(world, pair) || cell_list_push(out, cell);
    }
    cell_list_free(&touched);
    return ok;
}
