/* Mistake: Only the first 64 of the 256 cells are returned.
 * Expect: wrong-answer work-out-the-bit
 * Nudge: Do you look at lanes 1, 2 and 3? */
#include "life.h"

cell_word bitwise_rule(const neighborhood *cells) {
    const cell_word around[8] = {cells->north_west, cells->north,
                                 cells->north_east, cells->west,
                                 cells->east,       cells->south_west,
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
    const cell_word next = twos & ~crowded & (ones | cells->center);
    return (cell_word){next[0]};
}
