/* Step 03: count every value in an array of any type.
 *
 * Fill `out` with one pair for each distinct value in `list`: a pointer to one
 * of the equal items, and how many there are. Return true, or false if memory
 * ran out.
 *
 * Read handouts/03_frequencies.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    TODO(list, out);
}
