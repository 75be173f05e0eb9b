/* Mistake: The cells are ordered by y, then by x.
 * Expect: y-first
 * Nudge: What if x says "before" and y says "after"? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    if (first.y != second.y) {
        return first.y < second.y;
    }
    return first.x < second.x;
}
