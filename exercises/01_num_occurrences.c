/* Step 01: count one value in an array of any type.
 *
 * Return how many items of `list` are equal to `value`. Only list.equal knows
 * what "equal" means for these items.
 *
 * Read handouts/01_num_occurrences.md, replace the TODO line with your
 * code, then run `make test`. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    TODO(list, value);
}
