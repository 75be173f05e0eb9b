// The tests of step 04, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/04_alive_test.c exercises/0[0-4]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* Asserts that alive says `expected`, and leaves its inputs as they were. */
static void check_alive(cell_list world, posn cell, size_t count,
                        bool expected);

/* Examples */

START_TEST(three_neighbors_give_birth_and_two_keep_a_cell_alive) {
    check_alive(BLINKER, (posn){1, 1}, 3, true);
    check_alive(BLINKER, (posn){0, 1}, 2, true);
}
END_TEST

START_TEST(a_dead_cell_with_five_neighbors_or_two_stays_dead) {
    check_alive(GLIDER, (posn){1, 1}, 5, false);
    check_alive(BLINKER, (posn){1, 0}, 2, false);
}
END_TEST

/* Edges */

START_TEST(a_live_cell_survives_with_two_or_three_only) {
    for (size_t count = 0; count <= 8; count++) {
        check_alive(BLINKER, (posn){0, 1}, count, will_live(true, count));
    }
}
END_TEST

START_TEST(a_dead_cell_is_born_with_three_only) {
    for (size_t count = 0; count <= 8; count++) {
        check_alive(BLINKER, (posn){1, 0}, count, will_live(false, count));
    }
}
END_TEST

START_TEST(the_count_is_trusted_even_in_an_empty_world) {
    check_alive(NO_CELLS, (posn){0, 0}, 3, true);
    check_alive(NO_CELLS, (posn){0, 0}, 2, false);
}
END_TEST

START_TEST(a_cell_is_found_wherever_it_stands_in_an_unsorted_world) {
    const cell_list world = CELLS({5, 0}, {-2, 3}, {0, -7}, {-2, -3}, {1, 1});
    for (size_t i = 0; i < world.length; i++) {
        check_alive(world, world.items[i], 2, true);
    }
    check_alive(CELLS({4, 2}), (posn){4, 2}, 2, true);
}
END_TEST

START_TEST(cells_beyond_32_and_53_bits_are_told_apart) {
    check_alive(CELLS({BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS}), (posn){0, 0},
                2, false);
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        const posn place = far_places[i];
        check_alive(CELLS(place), place, 2, true);
        check_alive(CELLS(place), posn_shift(place, (posn){0, 1}), 2, false);
        check_alive(CELLS(place), posn_shift(place, (posn){1, 0}), 2, false);
        check_alive(CELLS(place), posn_shift(place, (posn){1, 1}), 2, false);
    }
}
END_TEST

START_TEST(the_center_of_every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        posn room[9];
        const cell_list world = three_by_three(bits, room);
        const bool is_live = (bits >> 4 & 1) != 0; /* Bit 4 is the centre. */
        const size_t others = is_live ? world.length - 1 : world.length;
        check_alive(world, (posn){1, 1}, others, will_live(is_live, others));
    }
}
END_TEST

/* How a call is checked */

static void check_alive(cell_list world, posn cell, size_t count,
                        bool expected) {
    cell_list given = exact_copy(world);
    posn value = cell;

    const bool got = alive(&given, (count_pair){&value, count});

    ck_assert_msg(got == expected, "[%s] and {%s, %zu} should give %s",
                  show(world).chars, show(CELLS(cell)).chars, count,
                  expected ? "true" : "false");
    ck_assert_msg(is_identical(given, world) && posn_equal(value, cell),
                  "[%s]: the world or the cell was changed", show(world).chars);
    cell_list_free(&given);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples,
                   three_neighbors_give_birth_and_two_keep_a_cell_alive);
    tcase_add_test(examples, a_dead_cell_with_five_neighbors_or_two_stays_dead);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, a_live_cell_survives_with_two_or_three_only);
    tcase_add_test(edges, a_dead_cell_is_born_with_three_only);
    tcase_add_test(edges, the_count_is_trusted_even_in_an_empty_world);
    tcase_add_test(edges,
                   a_cell_is_found_wherever_it_stands_in_an_unsorted_world);
    tcase_add_test(edges, cells_beyond_32_and_53_bits_are_told_apart);
    tcase_add_test(edges,
                   the_center_of_every_world_of_three_by_three_cells_is_right);

    return run_suite("alive", examples, edges);
}
