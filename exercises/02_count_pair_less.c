/* Step 02: put two counted cells in order.
 *
 * Return whether the cell of `a` comes strictly before the cell of `b`: by x,
 * then by y. The counts play no part.
 *
 * Read handouts/02_count_pair_less.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    TODO(a, b);
}
