/* Tests of step 01 as a student might write them, following its handout. */
#include "life/testing.h"

static bool same_last_digit(const void *a, const void *b) {
    const int *first = a;
    const int *second = b;
    return *first % 10 == *second % 10;
}

START_TEST(an_empty_slice_holds_nothing) {
    const slice list = {NULL, 0, sizeof(int), same_last_digit};
    const int wanted = 3;

    ck_assert_uint_eq(num_occurrences(list, &wanted), 0);
}
END_TEST

START_TEST(the_equal_function_decides) {
    const int numbers[] = {13, 4, 3, 23};
    const slice list = {numbers, 4, sizeof numbers[0], same_last_digit};
    const int wanted = 3;

    ck_assert_uint_eq(num_occurrences(list, &wanted), 3);
}
END_TEST

START_TEST(a_thousand_cells_are_all_counted) {
    const posn cell = {5, 9};
    cell_list cells = {0};
    for (size_t i = 0; i < 1000; i++) {
        ck_assert(cell_list_push(&cells, cell));
    }

    ck_assert_uint_eq(num_occurrences(cells_as_slice(&cells), &cell), 1000);

    cell_list_free(&cells);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, an_empty_slice_holds_nothing);
    tcase_add_test(tests, the_equal_function_decides);
    tcase_add_test(tests, a_thousand_cells_are_all_counted);
}
