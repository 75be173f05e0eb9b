/* Mistake: The addresses of the cells are compared.
 * Expect: by-address
 * Nudge: Is the earlier cell always stored first in your tests? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    return a.value < b.value;
}
