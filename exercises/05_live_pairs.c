/* Step 05: keep the cells that will live.
 *
 * Fill `out` with those of `pairs` for which alive() holds, in their original
 * order. Return true, or false if memory ran out.
 *
 * Read handouts/05_live_pairs.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    TODO(world, pairs, out);
}
