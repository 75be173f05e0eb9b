// The tests of step 00, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/00_neighbors_test.c exercises/00*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* The order is free, so this sorts `got`. Write `expected` sorted. */
static void assert_cells(cell_list got, cell_list expected);

/* Asserts that all_neighbors appends the right cells to a list that starts as
 * `held`, and leaves the world as it was. */
static void check_all_neighbors(cell_list world, cell_list held);

/* Examples */

START_TEST(a_cell_has_eight_neighbors) {
    cell_list out = {0};
    ck_assert(neighbors((posn){1, 1}, &out));
    assert_cells(out, CELLS({0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0},
                            {2, 1}, {2, 2}));
    cell_list_free(&out);
}
END_TEST

START_TEST(the_neighbors_of_the_origin_include_negative_cells) {
    cell_list out = {0};
    ck_assert(neighbors((posn){0, 0}, &out));
    assert_cells(out, CELLS({-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1},
                            {1, -1}, {1, 0}, {1, 1}));
    cell_list_free(&out);
}
END_TEST

START_TEST(a_world_has_eight_neighbors_for_each_cell) {
    check_all_neighbors(NO_CELLS, NO_CELLS);
    check_all_neighbors(BLINKER, NO_CELLS); /* 24, with (1,1) three times */
}
END_TEST

/* Edges */

/* As check_all_neighbors, for neighbors and one cell. */
static void check_neighbors(posn cell, cell_list held);

START_TEST(x_and_y_stay_apart) {
    check_neighbors((posn){1, 0}, NO_CELLS);
    check_neighbors((posn){-3, 7}, NO_CELLS);
}
END_TEST

START_TEST(a_cell_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        check_neighbors(far_places[i], NO_CELLS);
    }
}
END_TEST

START_TEST(an_empty_world_has_no_neighbors) {
    check_all_neighbors(NO_CELLS, NO_CELLS);
}
END_TEST

START_TEST(a_world_of_one_cell_has_its_eight) {
    check_all_neighbors(CELLS({2, -5}), NO_CELLS);
}
END_TEST

START_TEST(a_neighbor_of_two_cells_is_listed_twice) {
    check_all_neighbors(CELLS({0, 0}, {2, 0}), NO_CELLS);
    check_all_neighbors(BLINKER, NO_CELLS);
}
END_TEST

START_TEST(neighbors_appends_to_what_out_holds) {
    check_neighbors((posn){1, 1}, CELLS({90, 90}));
    check_neighbors((posn){90, 91},
                    CELLS({90, 90}, {91, 90}, {92, 90}, {93, 90}, {94, 90}));
}
END_TEST

START_TEST(all_neighbors_appends_to_what_out_holds) {
    check_all_neighbors(NO_CELLS, CELLS({90, 90}, {91, 90}));
    check_all_neighbors(GLIDER, CELLS({90, 90}, {91, 90}, {92, 90}));
}
END_TEST

START_TEST(a_world_may_be_unsorted_and_spread_over_the_plane) {
    posn cells[COUNT_OF(far_places)];
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = far_places[(7 * i + 3) % COUNT_OF(far_places)];
    }
    check_all_neighbors(CELLS_IN(cells), NO_CELLS);
}
END_TEST

START_TEST(every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        posn room[9];
        check_all_neighbors(three_by_three(bits, room), NO_CELLS);
    }
}
END_TEST

/* How a call is checked */

static void assert_cells(cell_list got, cell_list expected) {
    ck_assert_uint_eq(got.length, expected.length);
    ck_assert_ptr_nonnull(got.items);
    cell_list_sort(&got);
    ck_assert_msg(is_identical(got, expected), "expected %s but got %s",
                  show(expected).chars, show(got).chars);
}

/* Asserts that `out` starts with `held`, and then lists each place once for
 * every cell of `world` that touches it. */
static void assert_appended(cell_list out, cell_list held, cell_list world) {
    const size_t length = held.length + 8 * world.length;
    ck_assert_msg(out.length == length, "[%s]: out has %zu cells, not %zu",
                  show(world).chars, out.length, length);
    if (length == 0) {
        return;
    }
    ck_assert_ptr_nonnull(out.items);
    const cell_list start = {.items = out.items, .length = held.length};
    ck_assert_msg(held.length == 0 || is_identical(start, held),
                  "what out already held was lost or moved");

    /* Sorting brings the copies of a place together. */
    cell_list added = {.items = out.items + held.length,
                       .length = length - held.length};
    cell_list_sort(&added);
    size_t copies = 0;
    for (size_t i = 0; i < added.length; i++) {
        const posn place = added.items[i];
        copies++;
        if (i + 1 < added.length && posn_equal(added.items[i + 1], place)) {
            continue;
        }
        if (copies != touching(world, place)) {
            ck_abort_msg("[%s]: %s is listed %zu times, not %zu",
                         show(world).chars, show(CELLS(place)).chars, copies,
                         touching(world, place));
        }
        copies = 0;
    }
}

static void check_neighbors(posn cell, cell_list held) {
    cell_list out = exact_copy(held);
    ck_assert_msg(neighbors(cell, &out), "%s: it returned false",
                  show(CELLS(cell)).chars);
    assert_appended(out, held, CELLS(cell));
    cell_list_free(&out);
}

static void check_all_neighbors(cell_list world, cell_list held) {
    cell_list given = exact_copy(world);
    cell_list out = exact_copy(held);
    ck_assert_msg(all_neighbors(&given, &out), "[%s]: it returned false",
                  show(world).chars);
    ck_assert_msg(is_identical(given, world), "[%s]: the world was changed",
                  show(world).chars);
    ck_assert_msg(out.items == NULL || out.items != given.items,
                  "[%s]: out shares the world's array", show(world).chars);
    assert_appended(out, held, world);
    cell_list_free(&out);
    cell_list_free(&given);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, a_cell_has_eight_neighbors);
    tcase_add_test(examples,
                   the_neighbors_of_the_origin_include_negative_cells);
    tcase_add_test(examples, a_world_has_eight_neighbors_for_each_cell);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, x_and_y_stay_apart);
    tcase_add_test(edges, a_cell_may_lie_beyond_32_and_53_bits);
    tcase_add_test(edges, an_empty_world_has_no_neighbors);
    tcase_add_test(edges, a_world_of_one_cell_has_its_eight);
    tcase_add_test(edges, a_neighbor_of_two_cells_is_listed_twice);
    tcase_add_test(edges, neighbors_appends_to_what_out_holds);
    tcase_add_test(edges, all_neighbors_appends_to_what_out_holds);
    tcase_add_test(edges, a_world_may_be_unsorted_and_spread_over_the_plane);
    tcase_add_test(edges, every_world_of_three_by_three_cells_is_right);

    return run_suite("neighbors", examples, edges);
}
