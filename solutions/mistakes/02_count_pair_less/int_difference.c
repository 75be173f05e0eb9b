/* Mistake: The difference of two coordinates is kept in an int.
 * Expect: large-coordinates narrow-coordinate
 * Nudge: What if the cells lie more than 2^32 places apart? */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn first = pair_cell(a);
    const posn second = pair_cell(b);
    int difference = first.x - second.x;
    if (difference == 0) {
        difference = first.y - second.y;
    }
    return difference < 0;
}
