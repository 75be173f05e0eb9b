/* Tests of step 01 as a student might write them, following its handout. */
#include "life/testing.h"

static bool same_last_digit(const void *a, const void *b) {
    return *(const int *)a % 10 == *(const int *)b % 10;
}

START_TEST(the_equal_function_decides) {
    const int numbers[] = {13, 4, 3, 23};
    const slice all = {numbers, 4, sizeof numbers[0], same_last_digit};
    const slice none = {NULL, 0, sizeof numbers[0], same_last_digit};
    const int wanted = 3;

    ck_assert_uint_eq(num_occurrences(all, &wanted), 3);
    ck_assert_uint_eq(num_occurrences(none, &wanted), 0);
}
END_TEST

START_TEST(a_thousand_cells_are_all_counted) {
    posn items[1000] = {{0, 0}};
    const cell_list cells = {items, 1000, 1000};

    ck_assert_uint_eq(num_occurrences(cells_as_slice(&cells), items), 1000);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, the_equal_function_decides);
    tcase_add_test(tests, a_thousand_cells_are_all_counted);
}
