/* Your own tests of step 02. Run them with `make my-tests STEP=02`.
 * handouts/02_count_pair_less.md suggests what to add. */
#include "life/testing.h"

START_TEST(the_cell_further_left_comes_first) {
    const posn cells[] = {{3, 5}, {8, 4}};
    const count_pair left = {&cells[0], 7};
    const count_pair right = {&cells[1], 2};

    ck_assert(count_pair_less(left, right));
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, the_cell_further_left_comes_first);
}
