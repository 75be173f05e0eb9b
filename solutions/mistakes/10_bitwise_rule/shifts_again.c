/* Mistake: The words are shifted, though they come lined up already.
 * Expect: wrong-answer work-out-the-bit
 * Nudge: Does a western or an eastern neighbour matter in any of your tests? */
#include "life.h"

cell_word bitwise_rule(const neighborhood *cells) {
    const cell_word around[8] = {cells->north_west, cells->north,
                                 cells->north_east, cells->west << 1,
                                 cells->east >> 1,  cells->south_west,
                                 cells->south,      cells->south_east};
    cell_word ones = {0};
    cell_word twos = {0};
    cell_word crowded = {0};
    for (int i = 0; i < 8; i++) {
        const cell_word carry = ones & around[i];
        ones ^= around[i];
        crowded |= twos & carry;
        twos ^= carry;
    }
    return twos & ~crowded & (ones | cells->center);
}
