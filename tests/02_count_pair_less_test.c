// The tests of step 02, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/02_count_pair_less_test.c exercises/0[0-2]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* Asserts that count_pair_less says `expected`, and changes neither cell. */
static void check_less(posn a, size_t a_count, posn b, size_t b_count,
                       bool expected);

/* Examples */

START_TEST(the_smaller_x_comes_first_or_in_a_tie_the_smaller_y) {
    check_less((posn){3, 5}, 7, (posn){8, 4}, 2, true);
    check_less((posn){3, 4}, 7, (posn){3, 5}, 2, true);
}
END_TEST

START_TEST(neither_a_larger_x_nor_the_same_cell_comes_first) {
    check_less((posn){8, 4}, 2, (posn){3, 5}, 7, false);
    check_less((posn){3, 5}, 1, (posn){3, 5}, 2, false);
}
END_TEST

/* Edges */

/* Each of `cells` must come before the later ones, and before no others. */
static void check_in_order(const posn *cells, size_t length);

START_TEST(y_decides_when_x_is_equal) {
    check_less((posn){2, 1}, 0, (posn){2, 6}, 0, true);
    check_less((posn){2, 6}, 0, (posn){2, 1}, 0, false);
}
END_TEST

START_TEST(a_cell_does_not_come_before_itself) {
    check_less((posn){4, 4}, 0, (posn){4, 4}, 0, false);
}
END_TEST

START_TEST(the_counts_play_no_part) {
    for (size_t count = 0; count <= 8; count++) {
        check_less((posn){0, 0}, count, (posn){0, 0}, 8 - count, false);
        check_less((posn){0, 0}, count, (posn){0, 1}, 8 - count, true);
    }
}
END_TEST

START_TEST(every_two_cells_around_the_origin_are_in_order) {
    const posn square[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0},
                           {0, 1},   {1, -1}, {1, 0},  {1, 1}};
    check_in_order(square, COUNT_OF(square));
}
END_TEST

START_TEST(cells_beyond_32_and_53_bits_are_told_from_their_neighbors) {
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        const int64_t x = far_places[i].x;
        const int64_t y = far_places[i].y;
        const posn block[] = {{x, y}, {x, y + 1}, {x + 1, y}, {x + 1, y + 1}};
        check_in_order(block, COUNT_OF(block));
    }
}
END_TEST

START_TEST(cells_may_lie_a_whole_plane_apart) {
    posn cells[COUNT_OF(far_places)];
    memcpy(cells, far_places, sizeof cells);
    cell_list_sort(&CELLS_IN(cells));
    check_in_order(cells, COUNT_OF(cells));
}
END_TEST

/* How a call is checked */

static void check_less(posn a, size_t a_count, posn b, size_t b_count,
                       bool expected) {
    posn *const one = malloc(sizeof *one);
    posn *const two = malloc(sizeof *two);
    ck_assert(one != NULL && two != NULL);
    /* `a` always gets the lower address, so that an answer which compares the
     * addresses fails in the same way on every run. */
    posn *const lower = (uintptr_t)one < (uintptr_t)two ? one : two;
    posn *const higher = lower == one ? two : one;
    *lower = a;
    *higher = b;

    const bool got = count_pair_less((count_pair){lower, a_count},
                                     (count_pair){higher, b_count});

    ck_assert_msg(got == expected,
                  "{(%" PRId64 ",%" PRId64 "), %zu} and "
                  "{(%" PRId64 ",%" PRId64 "), %zu} should give %s",
                  a.x, a.y, a_count, b.x, b.y, b_count,
                  expected ? "true" : "false");
    ck_assert_msg(posn_equal(*lower, a) && posn_equal(*higher, b),
                  "a cell was changed");
    free(two);
    free(one);
}

static void check_in_order(const posn *cells, size_t length) {
    for (size_t i = 0; i < length; i++) {
        for (size_t k = 0; k < length; k++) {
            check_less(cells[i], 0, cells[k], 0, i < k);
        }
    }
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples,
                   the_smaller_x_comes_first_or_in_a_tie_the_smaller_y);
    tcase_add_test(examples, neither_a_larger_x_nor_the_same_cell_comes_first);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, y_decides_when_x_is_equal);
    tcase_add_test(edges, a_cell_does_not_come_before_itself);
    tcase_add_test(edges, the_counts_play_no_part);
    tcase_add_test(edges, every_two_cells_around_the_origin_are_in_order);
    tcase_add_test(edges,
                   cells_beyond_32_and_53_bits_are_told_from_their_neighbors);
    tcase_add_test(edges, cells_may_lie_a_whole_plane_apart);

    return run_suite("count_pair_less", examples, edges);
}
