#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    /* Three neighbours mean a birth or a survival, so only with two does it
     * matter whether the cell is live now. */
    if (pair.count == 3) {
        return true;
    }
    return pair.count == 2 && cell_list_contains(world, pair_cell(pair));
}
