/* Mistake: x and y must both be smaller.
 * Expect: both-less
 * Nudge: What if only one of the two coordinates is smaller? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    return first.x < second.x && first.y < second.y;
}
