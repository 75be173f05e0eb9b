/* Mistake: The carry into the fours is dropped, so 6 and 7 pass for 2 and 3.
 * Expect: fours-lost
 * Nudge: Do you try a cell with six or seven neighbours? */
#include "life.h"

cell_word bitwise_rule(const neighborhood *cells) {
    const cell_word around[8] = {cells->north_west, cells->north,
                                 cells->north_east, cells->west,
                                 cells->east,       cells->south_west,
                                 cells->south,      cells->south_east};
    cell_word ones = {0};
    cell_word twos = {0};
    for (int i = 0; i < 8; i++) {
        const cell_word carry = ones & around[i];
        ones ^= around[i];
        twos ^= carry;
    }
    return twos & (ones | cells->center);
}
