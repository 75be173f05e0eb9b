/* Step 09 (optional): step 06 again, hundreds of times as fast.
 *
 * Fill `out` with the world that follows `world`, counting neighbours in a hash
 * table of your own. Twice the cells may take only about twice the work,
 * whatever their shape. Return true, or false if memory ran out.
 *
 * Read handouts/09_hashed_generation.md, replace the TODO line with your
 * code, then run `make test STEP=09`. */
#include "life.h"

bool hashed_generation(const cell_list *world, cell_list *out) {
    TODO(world, out);
}
