/* Your own tests of step 10. Run them with `make my-tests STEP=10`.
 * handouts/10_bitwise_rule.md suggests what to add. */
#include "life/testing.h"

START_TEST(three_neighbors_above_give_birth) {
    /* Only bit 0 of lane 0 is in use. All that is left out is 0. */
    const neighborhood cells = {
        .north_west = {1}, .north = {1}, .north_east = {1}};

    const cell_word next = bitwise_rule(&cells);

    ck_assert_uint_eq(next[0], 1);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, three_neighbors_above_give_birth);
}
