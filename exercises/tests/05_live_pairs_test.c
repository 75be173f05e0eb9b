/* Your own tests of step 05. Run them with `make my-tests STEP=05`.
 * handouts/05_live_pairs.md suggests what to add. */
#include "life/testing.h"

START_TEST(a_cell_that_is_born_is_kept) {
    const cell_list world = {0};
    const posn cell = {1, 1};
    const count_pair pair = {&cell, 3};
    pair_list pairs = {0};
    ck_assert(pair_list_push(&pairs, pair));
    pair_list out = {0};

    ck_assert(live_pairs(&world, &pairs, &out));
    ck_assert_uint_eq(out.length, 1);

    pair_list_free(&out);
    pair_list_free(&pairs);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_cell_that_is_born_is_kept);
}
