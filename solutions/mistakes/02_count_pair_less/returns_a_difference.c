/* Mistake: A difference is returned, as qsort would want, in place of a bool.
 * Expect: differs number-for-bool
 * Nudge: Does any of your tests expect false for two different cells? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    if (first.x != second.x) {
        return first.x - second.x;
    }
    return first.y - second.y;
}
