/* Your own tests of step 00. Run them with `make my-tests STEP=00`.
 * handouts/00_neighbors.md suggests what to add. */
#include "life/testing.h"

START_TEST(a_cell_has_eight_neighbors) {
    const posn cell = {1, 1};
    cell_list out = {0};

    ck_assert(neighbors(cell, &out));
    ck_assert_uint_eq(out.length, 8);

    cell_list_free(&out);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_cell_has_eight_neighbors);
}
