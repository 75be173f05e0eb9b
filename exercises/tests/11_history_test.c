/* Your own tests of step 11. Run them with `make my-tests STEP=11`.
 * handouts/11_history.md suggests what to add. */
#include "life/testing.h"

START_TEST(a_world_just_remembered_is_one_generation_ago) {
    posn cells[] = {{0, 0}, {0, 1}, {0, 2}};
    const cell_list blinker = {cells, 3, 3}; /* Not from malloc: never free. */
    snapshot *newest = NULL;

    ck_assert(remember(&newest, &blinker));
    ck_assert_uint_eq(generations_ago(newest, &blinker), 1);

    forget(&newest, 0);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_world_just_remembered_is_one_generation_ago);
}
