// The tests of step 00, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
// clang-format off
//   cc -Iinclude tests/00_neighbors_test.c exercises/00*.c harness/lists/*.c $(pkg-config --cflags --libs check)
// clang-format on
#include "life.h"

#include <check.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* CELLS({0, 0}, {0, 1}) is a list in a local array, so it is never freed. */
#define CELLS(...)                                                             \
    ((cell_list){.items = (posn[]){__VA_ARGS__},                               \
                 .length = COUNT_OF(((posn[]){__VA_ARGS__}))})
#define NO_CELLS ((cell_list){0})
#define BLINKER CELLS({0, 0}, {0, 1}, {0, 2})
#define GLIDER CELLS({1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2})

#define BEYOND_32_BITS (INT64_C(1) << 32) /* an int makes 0 of it */
#define BEYOND_53_BITS (INT64_C(1) << 53) /* a double cannot add 1 to it */
#define FARTHEST (COORDINATE_LIMIT - 1024)

/* Across 0, across each of those limits, and in each corner of the plane. */
static const posn far_places[] = {
    {-1, -1},
    {-1000, 700},
    {BEYOND_32_BITS / 2 - 1, -BEYOND_32_BITS / 2 - 1},
    {BEYOND_32_BITS - 1, 0},
    {0, -BEYOND_32_BITS - 1},
    {BEYOND_53_BITS, 0},
    {0, -BEYOND_53_BITS - 2},
    {FARTHEST - 32, FARTHEST - 32},
    {32 - FARTHEST, FARTHEST - 32},
    {FARTHEST - 32, 32 - FARTHEST},
    {32 - FARTHEST, 32 - FARTHEST},
};

typedef struct {
    char chars[600];
} phrase;

/* The first dozen cells, for the message of an assertion that fails. */
static phrase show(cell_list cells) {
    phrase shown = {""};
    for (size_t i = 0; i < cells.length && i < 12; i++) {
        const size_t used = strlen(shown.chars);
        snprintf(shown.chars + used, sizeof shown.chars - used,
                 "%s(%" PRId64 ",%" PRId64 ")%s", i > 0 ? " " : "",
                 cells.items[i].x, cells.items[i].y,
                 i == 11 && cells.length > 12 ? " ..." : "");
    }
    return shown;
}

/* It has no room to spare, so that memory checkers see a read past its end. */
static cell_list exact_copy(cell_list cells) {
    cell_list copy = {NULL, cells.length, cells.length};
    if (cells.length > 0) {
        copy.items = malloc(cells.length * sizeof(posn));
        if (copy.items == NULL) {
            ck_abort_msg("no memory for a copy");
        }
        memcpy(copy.items, cells.items, cells.length * sizeof(posn));
    }
    return copy;
}

/* The same cells in the same order. An empty `got` must have no array. */
static bool is_identical(cell_list got, cell_list expected) {
    if (expected.length == 0) {
        return got.length == 0 && got.items == NULL;
    }
    return got.length == expected.length && got.items != NULL &&
           memcmp(got.items, expected.items, got.length * sizeof(posn)) == 0;
}

/* One of the 512 worlds within 3 by 3 cells, with a cell for each bit that is
 * 1. The cells are kept in `room`. */
static cell_list three_by_three(unsigned bits, posn room[9]) {
    cell_list world = {.items = room};
    for (int bit = 0; bit < 9; bit++) {
        if ((bits >> bit & 1) != 0) {
            room[world.length++] = (posn){bit % 3, bit / 3};
        }
    }
    return world;
}

/* How many cells of `world` touch `place`, at a side or at a corner. */
static size_t touching(cell_list world, posn place) {
    size_t found = 0;
    for (size_t i = 0; i < world.length; i++) {
        const posn cell = world.items[i];
        found += cell.x - 1 <= place.x && place.x <= cell.x + 1 &&
                 cell.y - 1 <= place.y && place.y <= cell.y + 1 &&
                 !posn_equal(cell, place);
    }
    return found;
}

/* The order is free, so this sorts `got`. Write `expected` sorted. */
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

/* In these two, `held` is what `out` holds before the call. */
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
    check_all_neighbors((cell_list){.items = cells, .length = COUNT_OF(cells)},
                        NO_CELLS);
}
END_TEST

START_TEST(every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        posn room[9];
        check_all_neighbors(three_by_three(bits, room), NO_CELLS);
    }
}
END_TEST

static Suite *neighbors_suite(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, a_cell_has_eight_neighbors);
    tcase_add_test(examples,
                   the_neighbors_of_the_origin_include_negative_cells);
    tcase_add_test(examples, a_world_has_eight_neighbors_for_each_cell);

    TCase *const edges = tcase_create("edges");
    tcase_set_timeout(edges, 30); /* seconds: Valgrind is slow */
    tcase_add_test(edges, x_and_y_stay_apart);
    tcase_add_test(edges, a_cell_may_lie_beyond_32_and_53_bits);
    tcase_add_test(edges, an_empty_world_has_no_neighbors);
    tcase_add_test(edges, a_world_of_one_cell_has_its_eight);
    tcase_add_test(edges, a_neighbor_of_two_cells_is_listed_twice);
    tcase_add_test(edges, neighbors_appends_to_what_out_holds);
    tcase_add_test(edges, all_neighbors_appends_to_what_out_holds);
    tcase_add_test(edges, a_world_may_be_unsorted_and_spread_over_the_plane);
    tcase_add_test(edges, every_world_of_three_by_three_cells_is_right);

    Suite *const suite = suite_create("neighbors");
    suite_add_tcase(suite, examples);
    suite_add_tcase(suite, edges);
    return suite;
}

int main(void) {
    SRunner *const runner = srunner_create(neighbors_suite());
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
