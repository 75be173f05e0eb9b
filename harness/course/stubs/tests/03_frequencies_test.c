/* Your own tests of step 03. Run them with `make my-tests STEP=03`.
 * handouts/03_frequencies.md suggests what to add. */
#include "life/testing.h"

static bool ints_equal(const void *a, const void *b) {
    const int *first = a;
    const int *second = b;
    return *first == *second;
}

START_TEST(different_values_get_a_pair_each) {
    const int numbers[] = {4, 7, 9};
    const slice list = {numbers, 3, sizeof numbers[0], ints_equal};
    pair_list out = {0};

    ck_assert(frequencies(list, &out));
    ck_assert_uint_eq(out.length, 3);

    pair_list_free(&out);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, different_values_get_a_pair_each);
}
