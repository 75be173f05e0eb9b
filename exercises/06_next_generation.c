/* Step 06: one whole generation, from the steps so far.
 *
 * Fill `out` with the world that follows `world`. Return true, or false if
 * memory ran out. Either way, free every list that you made along the way.
 *
 * Read handouts/06_next_generation.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    TODO(world, out);
}
