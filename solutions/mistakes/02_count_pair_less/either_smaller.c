/* Mistake: A smaller y wins even when x is larger.
 * Expect: either-less
 * Nudge: Do you also test each example with a and b exchanged? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    return first.x < second.x || first.y < second.y;
}
