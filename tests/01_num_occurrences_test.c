/* `cells` is the list and `cell` the value. With `count` 1, the value is passed
 * as the address of an item in the list. */
#include "support/items.h"
#include "support/spec.h"

SPEC(EXAMPLE, three_occurs_twice_among_the_ints) {
    expect_answer("2", .variant = OF_INTS, .cell = {3},
                  .cells = NUMBERS(3, 2, 0, 5, 8, 9, 6, 3, 2, 0));
}

SPEC(EXAMPLE, a_cell_occurs_three_times_among_the_cells) {
    expect_answer("3", .cell = {5, 9},
                  .cells =
                      CELLS({5, 9}, {3, 2}, {3, 7}, {5, 9}, {8, 4}, {5, 9}));
}

SPEC(EDGE, nothing_occurs_in_an_empty_list) {
    for (item_type type = 0; type < ITEM_TYPES; type++) {
        expect_answer("0", .variant = type, .cells = NO_CELLS);
    }
}

SPEC(EDGE, a_single_item_matches_or_does_not) {
    expect_answer("1", .variant = OF_INTS, .cells = NUMBERS(7), .cell = {7});
    expect_answer("0", .variant = OF_INTS, .cells = NUMBERS(7), .cell = {8});
}

SPEC(EDGE, the_first_and_the_last_item_count) {
    expect_answer("1", .variant = OF_INTS, .cells = NUMBERS(1, 2, 3),
                  .cell = {1});
    expect_answer("1", .variant = OF_INTS, .cells = NUMBERS(1, 2, 3),
                  .cell = {3});
}

SPEC(EDGE, cells_match_only_if_both_coordinates_do) {
    expect_answer("1", .cells = CELLS({-1, 2}, {-1, -2}, {2, -1}, {1, 2}),
                  .cell = {-1, 2});
    expect_answer("0",
                  .cells = CELLS({BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS}));
    expect_answer("0", .cells = CELLS({BEYOND_53_BITS + 1, 0}),
                  .cell = {BEYOND_53_BITS, 0});
}

SPEC(EDGE, equal_strings_match_wherever_they_are_stored) {
    expect_answer("2", .variant = OF_STRINGS, .cells = NUMBERS(1, 12, 1),
                  .cell = {1});
}

SPEC(EDGE, equal_structs_match_though_their_bytes_differ) {
    expect_answer("2", .variant = OF_BADGES, .cells = NUMBERS(4, 4, 5),
                  .cell = {4});
}

SPEC(EDGE, the_value_may_be_an_item_of_the_list_itself) {
    for (item_type type = 0; type < ITEM_TYPES; type++) {
        expect_answer("2", .variant = type, .cells = NUMBERS(1, 6, 6),
                      .cell = {6}, .count = 1);
    }
}

SPEC(RANDOM, random_lists_of_every_type_agree_with_the_model) {
    expect_right_at_random(200, 80);
}

SPEC(EDGE, a_list_may_hold_thousands_of_items) {
    expect_answer("3000", .variant = OF_INTS, .cells = random_items(3000, 1),
                  .cell = {-1});
    for (item_type type = 0; type < ITEM_TYPES; type++) {
        expect_right(.variant = type, .cells = random_items(1500, 3));
    }
}
