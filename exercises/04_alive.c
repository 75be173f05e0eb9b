/* Step 04: Conway's rules, for one cell.
 *
 * Return whether the cell of `pair` lives in the generation after `world`,
 * taking pair.count as its number of live neighbours.
 *
 * Read handouts/04_alive.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    TODO(world, pair);
}
