#include "subjects/10_bitwise_rule_subject.h"
#include "support/spec.h"

SPEC(EXAMPLE, a_dead_cell_with_three_neighbors_is_born) {
    expect_answer("live in bit 0", .cells = CELLS({-1, -1}, {0, -1}, {1, -1}));
}

SPEC(EXAMPLE, a_live_cell_with_two_neighbors_survives) {
    expect_answer("live in bit 0", .cells = CELLS({-1, 0}, {0, 0}, {1, 0}));
}

SPEC(EXAMPLE, a_dead_cell_with_two_neighbors_stays_dead) {
    expect_answer("dead in every bit", .cells = CELLS({-1, 0}, {1, 0}));
}

SPEC(EXAMPLE, a_live_cell_with_six_neighbors_dies) {
    expect_answer("dead in every bit",
                  .cells = CELLS({-1, -1}, {0, -1}, {1, -1}, {0, 0}, {-1, 1},
                                 {0, 1}, {1, 1}));
}

SPEC(EDGE, all_512_neighborhoods_are_right_in_one_bit) {
    for (unsigned bits = 0; bits < NEIGHBORHOODS; bits++) {
        expect_right(.cells = shifted(three_by_three(bits), (posn){-1, -1}));
    }
}

SPEC(EDGE, each_bit_of_the_word_works_alone) {
    for (size_t bit = 0; bit < WORD_BITS; bit++) {
        expect_right(.cells = CELLS({0, -1}, {0, 0}, {0, 1}),
                     .other_count = bit);
    }
}

SPEC(EDGE, all_512_neighborhoods_are_right_in_every_bit_at_once) {
    for (size_t first = 0; first < NEIGHBORHOODS; first++) {
        expect_right(.variant = IN_EVERY_BIT, .other_count = first, .width = 1);
    }
}

SPEC(RANDOM, no_bit_depends_on_the_bits_beside_it) {
    expect_right_at_random(100, 1);
}
