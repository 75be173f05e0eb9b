// The tests of step 06, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/06_next_generation_test.c exercises/0[0-6]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* Step 09 runs these same tests on a function of its own. */
#ifndef GENERATION
#define GENERATION next_generation
#define SUITE_NAME "next_generation"
#endif

/* Asserts that the step gives `expected`, in any order, and leaves the
 * world as it was. */
static void check_next(cell_list world, cell_list expected);

/* Examples */

START_TEST(the_blinker_turns_on_its_side) {
    check_next(BLINKER, CELLS({-1, 1}, {0, 1}, {1, 1}));
}
END_TEST

START_TEST(the_blinker_turns_back) {
    check_next(CELLS({-1, 1}, {0, 1}, {1, 1}), BLINKER);
}
END_TEST

START_TEST(a_blinker_elsewhere_turns_about_its_middle) {
    check_next(CELLS({1, 0}, {1, 1}, {1, 2}), CELLS({0, 1}, {1, 1}, {2, 1}));
}
END_TEST

START_TEST(the_glider_moves_by_one_and_one_in_four_generations) {
    const cell_list first = CELLS({0, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 2});
    const cell_list second = CELLS({0, 2}, {1, 3}, {2, 1}, {2, 2}, {2, 3});
    const cell_list third = CELLS({1, 1}, {1, 3}, {2, 2}, {2, 3}, {3, 2});
    const cell_list fourth = CELLS({1, 3}, {2, 1}, {2, 3}, {3, 2}, {3, 3});
    check_next(GLIDER, first);
    check_next(first, second);
    check_next(second, third);
    check_next(third, fourth);
}
END_TEST

/* Edges */

START_TEST(an_empty_world_stays_empty) {
    check_next(NO_CELLS, NO_CELLS);
}
END_TEST

START_TEST(one_cell_dies_and_so_do_two) {
    check_next(CELLS({0, 0}), NO_CELLS);
    check_next(CELLS({-5, -5}, {-5, -4}), NO_CELLS);
}
END_TEST

START_TEST(the_block_stays_as_it_is_in_any_order) {
    check_next(BLOCK, BLOCK);
    check_next(CELLS({1, 1}, {0, 0}, {1, 0}, {0, 1}), BLOCK);
}
END_TEST

START_TEST(every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        posn room[9];
        const cell_list world = three_by_three(bits, room);
        /* What follows it, worked out square by square. */
        posn next[25];
        size_t length = 0;
        for (int k = 0; k < 25; k++) {
            const posn place = {k / 5 - 1, k % 5 - 1};
            if (will_live(cell_list_contains(&world, place),
                          touching(world, place))) {
                next[length++] = place;
            }
        }
        check_next(world, (cell_list){next, length, length});
    }
}
END_TEST

START_TEST(a_world_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        cell_list next = CELLS({0, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 2});
        check_next(shifted(GLIDER, far_places[i]),
                   shifted(next, far_places[i]));
    }
}
END_TEST

START_TEST(patterns_far_apart_do_not_touch) {
    const posn far[] = {
        {BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS}, {FARTHEST - 9, -FARTHEST}};
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        const int64_t x = far[i].x;
        const int64_t y = far[i].y;
        check_next(
            CELLS({0, 0}, {0, 1}, {0, 2}, {x, y}, {x, y + 1}, {x, y + 2}),
            CELLS({-1, 1}, {0, 1}, {1, 1}, {x - 1, y + 1}, {x, y + 1},
                  {x + 1, y + 1}));
    }
}
END_TEST

START_TEST(a_long_line_grows_to_hundreds_of_cells) {
    posn line[90];
    for (int x = 0; x < 90; x++) {
        line[x] = (posn){x, 0};
    }
    posn band[88 * 3]; /* It loses both ends, and becomes three cells thick. */
    for (int i = 0; i < 88 * 3; i++) {
        band[i] = (posn){1 + i / 3, i % 3 - 1};
    }
    check_next(CELLS_IN(line), CELLS_IN(band));
}
END_TEST

/* How a call is checked */

static void check_next(cell_list world, cell_list expected) {
    cell_list given = exact_copy(world);
    cell_list out = {0};

    ck_assert_msg(GENERATION(&given, &out), "[%s]: it returned false",
                  show(world).chars);

    ck_assert_msg(is_identical(given, world), "[%s]: the world was changed",
                  show(world).chars);
    ck_assert_msg(out.items == NULL || out.items != given.items,
                  "[%s]: out shares the world's array", show(world).chars);
    ck_assert_msg(
        out.length == expected.length && (out.length == 0 || out.items != NULL),
        "[%s] should give the %zu cells [%s]; out's length is %zu",
        show(world).chars, expected.length, show(expected).chars, out.length);
    cell_list_sort(&out);
    cell_list_sort(&expected);
    ck_assert_msg(out.length == 0 || is_identical(out, expected),
                  "[%s] should give [%s], not [%s]", show(world).chars,
                  show(expected).chars, show(out).chars);
    cell_list_free(&out);
    cell_list_free(&given);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, the_blinker_turns_on_its_side);
    tcase_add_test(examples, the_blinker_turns_back);
    tcase_add_test(examples, a_blinker_elsewhere_turns_about_its_middle);
    tcase_add_test(examples,
                   the_glider_moves_by_one_and_one_in_four_generations);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, an_empty_world_stays_empty);
    tcase_add_test(edges, one_cell_dies_and_so_do_two);
    tcase_add_test(edges, the_block_stays_as_it_is_in_any_order);
    tcase_add_test(edges, every_world_of_three_by_three_cells_is_right);
    tcase_add_test(edges, a_world_may_lie_beyond_32_and_53_bits);
    tcase_add_test(edges, patterns_far_apart_do_not_touch);
    tcase_add_test(edges, a_long_line_grows_to_hundreds_of_cells);

    return run_suite(SUITE_NAME, examples, edges);
}
