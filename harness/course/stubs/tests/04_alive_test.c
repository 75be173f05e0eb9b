/* Your own tests of step 04. Run them with `make my-tests STEP=04`.
 * handouts/04_alive.md suggests what to add. */
#include "life/testing.h"

START_TEST(a_dead_cell_with_three_neighbors_is_born) {
    cell_list world = {0};
    ck_assert(world_blinker(&world));
    const posn cell = {1, 1};
    const count_pair pair = {&cell, 3};

    ck_assert(alive(&world, pair));

    cell_list_free(&world);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_dead_cell_with_three_neighbors_is_born);
}
