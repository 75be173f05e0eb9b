/* Your own tests of step 01. Run them with `make my-tests STEP=01`.
 * handouts/01_num_occurrences.md suggests what to add. */
#include "life/testing.h"

static bool ints_equal(const void *a, const void *b) {
    const int *first = a;
    const int *second = b;
    return *first == *second;
}

START_TEST(a_value_in_the_middle_is_counted) {
    const int numbers[] = {4, 7, 9};
    const slice list = {numbers, 3, sizeof numbers[0], ints_equal};
    const int wanted = 7;

    ck_assert_uint_eq(num_occurrences(list, &wanted), 1);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_value_in_the_middle_is_counted);
}
