/* Mistake: y is never looked at.
 * Expect: x-only
 * Nudge: What if both cells are in the same column? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    return first.x < second.x;
}
