/* Mistake: No branch sets the result when the cells are equal.
 * Expect: uninitialised */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    bool less;
    if (first.x != second.x) {
        less = first.x < second.x;
    } else if (first.y != second.y) {
        less = first.y < second.y;
    }
    return less;
}
