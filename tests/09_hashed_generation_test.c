// The tests of step 09, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
// clang-format off
//   cc -Iinclude tests/09_hashed_generation_test.c exercises/0[0-9]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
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
#define BLOCK CELLS({0, 0}, {0, 1}, {1, 0}, {1, 1})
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

/* Asserts that hashed_generation gives `expected`, in any order, and leaves the
 * world as it was. */
static void check_next(cell_list world, cell_list expected) {
    cell_list given = exact_copy(world);
    cell_list out = {0};

    ck_assert_msg(hashed_generation(&given, &out), "[%s]: it returned false",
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

/* What follows a world within 3 by 3 cells, worked out on squared paper: each
 * cell adds a stamp, and the total in a square says what becomes of it. The
 * cells are kept in `room`. */
static cell_list next_on_paper(cell_list world, posn room[25]) {
    const int stamp[3][3] = {{1, 1, 1}, {1, 10, 1}, {1, 1, 1}};
    const char fates[] = "...O........OO....."; /* O at 3, 12 and 13 */
    int paper[5][5] = {{0}};
    for (size_t i = 0; i < world.length; i++) {
        const posn cell = world.items[i];
        for (int k = 0; k < 9; k++) {
            paper[cell.x + k / 3][cell.y + k % 3] += stamp[k / 3][k % 3];
        }
    }
    cell_list next = {.items = room};
    for (int k = 0; k < 25; k++) {
        if (fates[paper[k / 5][k % 5]] == 'O') {
            room[next.length++] = (posn){k / 5 - 1, k % 5 - 1};
        }
    }
    return next;
}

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
        posn room_for_next[25];
        const cell_list world = three_by_three(bits, room);
        check_next(world, next_on_paper(world, room_for_next));
    }
}
END_TEST

START_TEST(a_world_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        cell_list world = GLIDER;
        cell_list next = CELLS({0, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 2});
        cell_list_shift(&world, far_places[i]);
        cell_list_shift(&next, far_places[i]);
        check_next(world, next);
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
    check_next((cell_list){.items = line, .length = COUNT_OF(line)},
               (cell_list){.items = band, .length = COUNT_OF(band)});
}
END_TEST

START_TEST(the_table_grows_for_a_world_whose_cells_share_no_neighbors) {
    posn cells[3 + 150] = {{0, 0}, {0, 1}, {0, 2}}; /* and 150 lone cells */
    for (int64_t i = 1; i <= 150; i++) {
        cells[2 + i] = (posn){3 * (i % 12) + 5, 3 * (i / 12)};
    }
    check_next((cell_list){.items = cells, .length = COUNT_OF(cells)},
               CELLS({-1, 1}, {0, 1}, {1, 1}));
}
END_TEST

static Suite *hashed_generation_suite(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, the_blinker_turns_on_its_side);
    tcase_add_test(examples, the_blinker_turns_back);
    tcase_add_test(examples, a_blinker_elsewhere_turns_about_its_middle);
    tcase_add_test(examples,
                   the_glider_moves_by_one_and_one_in_four_generations);

    TCase *const edges = tcase_create("edges");
    tcase_set_timeout(edges, 30); /* seconds: Valgrind is slow */
    tcase_add_test(edges, an_empty_world_stays_empty);
    tcase_add_test(edges, one_cell_dies_and_so_do_two);
    tcase_add_test(edges, the_block_stays_as_it_is_in_any_order);
    tcase_add_test(edges, every_world_of_three_by_three_cells_is_right);
    tcase_add_test(edges, a_world_may_lie_beyond_32_and_53_bits);
    tcase_add_test(edges, patterns_far_apart_do_not_touch);
    tcase_add_test(edges, a_long_line_grows_to_hundreds_of_cells);
    tcase_add_test(edges,
                   the_table_grows_for_a_world_whose_cells_share_no_neighbors);

    Suite *const suite = suite_create("hashed_generation");
    suite_add_tcase(suite, examples);
    suite_add_tcase(suite, edges);
    return suite;
}

int main(void) {
    SRunner *const runner = srunner_create(hashed_generation_suite());
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
