/* Mistake: Each turn of the search overwrites what the last one found.
 * Expect: last-cell-only
 * Nudge: Does a live cell with two neighbours survive wherever it stands in
 * the list? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    bool live = false;
    for (size_t i = 0; i < world->length; i++) {
        live = posn_equal(world->items[i], pair_cell(pair));
    }
    return pair.count == 3 || (live && pair.count == 2);
}
