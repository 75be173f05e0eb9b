/* Mistake: One neighbour is added twice, and another not at all.
 * Expect: wrong-answer work-out-the-bit
 * Nudge: Does each of the eight neighbours matter in one of your tests? */
#include "life.h"

cell_word bitwise_rule(const neighborhood *cells) {
    const cell_word around[8] = {cells->north_west, cells->north,
                                 cells->north_east, cells->west,
                                 cells->east,       cells->south_west,
                                 cells->south,      cells->south_west};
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
