/* Mistake: Two words worth two are joined with |, so 4 passes for 2.
 * Expect: wrong-answer work-out-the-bit
 * Nudge: Do you try every way to have four neighbours? */
#include "life.h"

typedef struct {
    cell_word ones, twos;
} bit_sum;

static bit_sum add_three(cell_word a, cell_word b, cell_word c) {
    return (bit_sum){.ones = a ^ b ^ c, .twos = (a & b) | ((a ^ b) & c)};
}

cell_word bitwise_rule(const neighborhood *cells) {
    const bit_sum above =
        add_three(cells->north_west, cells->north_east, cells->north);
    const bit_sum beside = add_three(cells->west, cells->east, (cell_word){0});
    const bit_sum below =
        add_three(cells->south_west, cells->south_east, cells->south);

    const bit_sum low = add_three(above.ones, beside.ones, below.ones);
    const bit_sum high = add_three(above.twos, beside.twos, below.twos);
    const cell_word two_or_three = (low.twos | high.ones) & ~high.twos;

    return two_or_three & (low.ones | cells->center);
}
