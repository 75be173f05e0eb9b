/* Mistake: &a.value is cast to a cell, where a.value was meant.
 * Expect: count_pair_less(
 * Nudge: Do you have tests that expect true and tests that expect false,
 * with the cells stored in either order? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = *(const posn *)&a.value;
    const posn second = *(const posn *)&b.value;
    if (first.x != second.x) {
        return first.x < second.x;
    }
    return first.y < second.y;
}
