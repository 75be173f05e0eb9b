/* Mistake: A cell is said to come before itself.
 * Expect: not-strict
 * Nudge: What should two pairs with the same cell give? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    if (first.x != second.x) {
        return first.x < second.x;
    }
    return first.y <= second.y;
}
