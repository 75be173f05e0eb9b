/* Your own tests of step 09. Run them with `make my-tests STEP=09`.
 * handouts/09_hashed_generation.md suggests what to add. */
#include "life/testing.h"

START_TEST(a_block_keeps_four_cells) {
    cell_list world = {0};
    ck_assert(world_block(&world));
    cell_list next = {0};

    ck_assert(hashed_generation(&world, &next));
    ck_assert_uint_eq(next.length, 4);

    cell_list_free(&next);
    cell_list_free(&world);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_block_keeps_four_cells);
}
