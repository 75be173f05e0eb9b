/* Mistake: The coordinates are compared as doubles, which round.
 * Expect: large-coordinates narrow-coordinate
 * Nudge: Can it tell x = 2^60 from x = 2^60 + 1? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    const double first_x = first.x;
    const double second_x = second.x;
    if (first_x != second_x) {
        return first_x < second_x;
    }
    return first.y < second.y;
}
