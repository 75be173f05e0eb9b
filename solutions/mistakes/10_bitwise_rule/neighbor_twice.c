/* Mistake: One neighbour is added twice, and another not at all.
 * Expect: wrong-answer work-out-the-bit
 * Nudge: Does each of the eight neighbours matter in one of your tests? */
#include "life.h"

typedef struct {
    cell_word ones, twos;
} bit_sum;

static bit_sum add_two(cell_word a, cell_word b) {
    return (bit_sum){.ones = a ^ b, .twos = a & b};
}

static bit_sum add_three(cell_word a, cell_word b, cell_word c) {
    const bit_sum first = add_two(a, b);
    const bit_sum second = add_two(first.ones, c);
    return (bit_sum){.ones = second.ones, .twos = first.twos | second.twos};
}

cell_word bitwise_rule(const neighborhood *cells) {
    const bit_sum above =
        add_three(cells->north_west, cells->north_east, cells->north);
    const bit_sum beside = add_two(cells->west, cells->east);
    const bit_sum below =
        add_three(cells->south_west, cells->south_west, cells->south);

    const bit_sum low = add_three(above.ones, beside.ones, below.ones);
    const bit_sum high = add_three(above.twos, beside.twos, below.twos);
    const cell_word two_or_three = (low.twos ^ high.ones) & ~high.twos;

    return two_or_three & (low.ones | cells->center);
}
