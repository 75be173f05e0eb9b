/* Mistake: Equal cells are ordered by their counts.
 * Expect: count-breaks-ties
 * Nudge: What if the cells are the same and the counts differ? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    if (first.x != second.x) {
        return first.x < second.x;
    }
    if (first.y == second.y) {
        return a.count < b.count;
    }
    return first.y < second.y;
}
