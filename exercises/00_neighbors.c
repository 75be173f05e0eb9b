/* Step 00: the cells around a cell.
 *
 * neighbors appends the eight cells that touch `cell` to `out`.
 * all_neighbors does that for every cell of `world`, keeping duplicates.
 * Both return true, or false if memory ran out.
 *
 * Read handouts/00_neighbors.md, replace each TODO line with your
 * code, then run `make test`. */
#include "life.h"

bool neighbors(posn cell, cell_list *out) {
    TODO(cell, out);
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    TODO(world, out);
}
