/* `cells` is the list. Pairs may come in any order; reports show them sorted.
 */
#include "support/items.h"
#include "support/spec.h"

SPEC(EXAMPLE, each_distinct_cell_gets_one_pair) {
    expect_answer("[(2,0): 1, (3,5): 2, (8,9): 2]",
                  .cells = CELLS({3, 5}, {2, 0}, {8, 9}, {3, 5}, {8, 9}));
}

SPEC(EXAMPLE, a_cell_that_comes_three_times_counts_three) {
    expect_answer("[(0,0): 3, (0,1): 1]",
                  .cells = CELLS({0, 0}, {0, 1}, {0, 0}, {0, 0}));
}

SPEC(EXAMPLE, the_neighbors_of_a_ring_fall_on_25_cells) {
    const cell_span ring = shifted(RING, (posn){1, 1});
    cell_span touched = NO_CELLS;
    for (size_t i = 0; i < ring.length; i++) {
        touched = joined(touched, shifted(RING, ring.items[i]));
    }
    expect_answer("[(-1,-1): 1, (-1,0): 2, (-1,1): 3, (-1,2): 2, (-1,3): 1, "
                  "(0,-1): 2, (0,0): 2, (0,1): 4, (0,2): 2, (0,3): 2, "
                  "(1,-1): 3, (1,0): 4, (1,1): 8, (1,2): 4, (1,3): 3, "
                  "(2,-1): 2, (2,0): 2, (2,1): 4, (2,2): 2, (2,3): 2, "
                  "(3,-1): 1, (3,0): 2, (3,1): 3, (3,2): 2, (3,3): 1]",
                  .cells = touched);
}

SPEC(EDGE, an_empty_list_gives_no_pairs) {
    for (item_type type = 0; type < ITEM_TYPES; type++) {
        expect_answer("[]", .variant = type, .cells = NO_CELLS);
    }
}

SPEC(EDGE, a_single_item_counts_one) {
    expect_answer("[7: 1]", .variant = OF_INTS, .cells = NUMBERS(7));
}

SPEC(EDGE, the_first_and_the_last_item_count) {
    expect_answer("[1: 2, 2: 1]", .variant = OF_INTS,
                  .cells = NUMBERS(1, 2, 1));
    expect_answer("[1: 1, 2: 2, 3: 1]", .variant = OF_INTS,
                  .cells = NUMBERS(3, 2, 2, 1));
}

SPEC(EDGE, cells_that_differ_only_in_sign_or_in_high_bits_are_distinct) {
    expect_right(.cells = CELLS({1, -1}, {-1, 1}, {1, 1}, {1, -1}));
    expect_right(.cells =
                     CELLS({0, 0}, {BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS},
                           {BEYOND_53_BITS, 0}, {BEYOND_53_BITS + 1, 0}));
}

SPEC(EDGE, equal_strings_share_a_pair_wherever_they_are_stored) {
    expect_answer("[\"w1\": 2, \"w12\": 1]", .variant = OF_STRINGS,
                  .cells = NUMBERS(1, 12, 1));
}

SPEC(EDGE, equal_structs_share_a_pair_though_their_bytes_differ) {
    expect_answer("[{id 4}: 2, {id 5}: 1]", .variant = OF_BADGES,
                  .cells = NUMBERS(4, 5, 4));
}

SPEC(RANDOM, random_lists_of_every_type_agree_with_the_model) {
    expect_right_at_random(150, 80);
}

SPEC(EDGE, a_list_may_hold_over_a_thousand_items) {
    expect_right(.variant = OF_INTS, .cells = random_items(1200, 2));
    expect_right(.variant = OF_INTS, .cells = random_items(1100, 1050));
}

SPEC(ALLOCATION, running_out_of_memory_returns_false) {
    expect_safe_without_memory(.variant = OF_INTS, .cells = NUMBERS(1));
    expect_safe_without_memory(.variant = OF_INTS,
                               .cells = NUMBERS(1, 1, 2, 3, 2, 4, 5, 5));
    expect_safe_without_memory(.variant = OF_STRINGS,
                               .cells = random_items(30, 18));
}
